// The screen that covers the app until it has drawn.

import { openDialog } from "./dialog.js";
import { t } from "./words.js";

const LONGEST_PRESS_MS = 1000;

const loading = document.getElementById("loading");
const steps = new Map();
let fingerUp = null;
let onShown;

export const shown = new Promise((resolve) => (onShown = resolve));

// Resolves once this screen has been painted, or would have been. Loading Flutter then holds the page for a while.
export const painted = new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 200);
});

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
    track.setAttribute("aria-valuenow", Math.round(part * 100));
  };
}

loading.addEventListener("pointerdown", () => {
  const press = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"]) loading.addEventListener(end, resolve, { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  }).then(() => {
    if (fingerUp === press) fingerUp = null;
  });
  fingerUp = press;
});

export async function reveal() {
  // A tap that began on this screen and ended on the app would count on neither.
  while (fingerUp) await fingerUp;
  loading.remove();
  performance.mark("app-shown");
  onShown();
}

export function showFailure(cause, isMissingFile) {
  if (loading.isConnected) return window.failToStart(cause, isMissingFile);
  const buttons = { "page-try-again": () => location.reload() };
  openDialog({ title: t("page-stopped"), text: t("page-stopped-cause", { cause }), buttons, fixed: true });
}
