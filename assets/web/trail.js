// Makes Back go back a screen: the history holds one entry, at the same address, for each screen that can be left.

const KEY = `trail:${location.pathname}`;
const real = History.prototype;
const depthNow = () => Reflect.get(real, "state", history)?.depth ?? 0;

// Flutter adds and removes history entries for routes that the app does not use. It gets a history of its own.
function keepFlutterOut() {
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

export function followTrail(onBack) {
  let wanted = depthNow();
  let moving = false;

  function settle() {
    if (moving) return;
    for (let depth = depthNow() + 1; depth <= wanted; depth++) real.pushState.call(history, { depth }, "");
    if (depthNow() > wanted) {
      moving = true;
      real.go.call(history, wanted - depthNow());
    }
  }

  keepFlutterOut();
  addEventListener("popstate", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const steps = moving ? 0 : wanted - depthNow();
    moving = false;
    if (steps > 0) {
      const sheet = document.querySelector("dialog.sheet[open]");
      if (sheet) {
        sheet.dispatchEvent(new Event("back"));
      } else {
        wanted -= steps;
        onBack(steps);
      }
    }
    settle();
  });

  return {
    screens() {
      try {
        return JSON.parse(sessionStorage.getItem(KEY)) ?? [];
      } catch {
        return [];
      }
    },
    show({ trail, depth }) {
      wanted = depth;
      settle();
      try {
        sessionStorage.setItem(KEY, JSON.stringify(trail));
      } catch {
        // Storage is denied, so a reload opens on the game in progress instead.
      }
    },
  };
}
