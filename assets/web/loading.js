// The screen that covers the app until it has drawn.

const loading = document.getElementById("loading");
const steps = new Map();
let onShown;

export const shown = new Promise((resolve) => (onShown = resolve));

export function say(text) {
  loading.querySelector("#stage").textContent = text;
}

// Adds a share of the work to the bar, and returns the function that reports how much of it is done.
export function step(weight) {
  const key = Symbol();
  steps.set(key, { weight, done: 0 });
  return (done = 1) => {
    steps.get(key).done = done;
    const all = [...steps.values()];
    const part = all.reduce((sum, s) => sum + s.weight * s.done, 0) / all.reduce((sum, s) => sum + s.weight, 0);
    const track = loading.querySelector("#track");
    track.style.setProperty("--done", part);
    track.ariaValueNow = Math.round(part * 100);
  };
}

export function reveal() {
  loading.remove();
  performance.mark("app-shown");
  onShown();
}
