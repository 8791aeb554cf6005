// Flutter adds and removes history entries for routes that the app does not use. It gets a history of its own.

export function keepFlutterOut() {
  const states = [null];
  let at = 0;
  Object.defineProperties(history, {
    state: { get: () => states[at] },
    pushState: { value: (state) => void states.splice(++at, Infinity, state) },
    replaceState: { value: (state) => void (states[at] = state) },
    go: {
      value(steps) {
        at = Math.max(0, Math.min(states.length - 1, at + steps));
        setTimeout(() => dispatchEvent(new PopStateEvent("popstate", { state: states[at] })));
      },
    },
  });
}
