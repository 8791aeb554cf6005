// Reloads the page, which is the only cure for lost graphics or lost storage. It comes back on the same screen.

import { keptRestarts } from "./journal.js";
import { openDialog } from "./dialog.js";
import { t } from "./words.js";

const MINUTE_MS = 60_000;
const MOST_IN_A_MINUTE = 3;
const IDLE_MS = 4000;
const IDLE_WHEN_BUSY_MS = 30_000;

const latest = () => (keptRestarts.read() ?? []).filter((time) => Date.now() - time < MINUTE_MS);

function reload() {
  keptRestarts.write([...latest(), Date.now()]);
  location.reload();
}

async function inSight() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

// `finishSaving` resolves to whether every tap would outlive a reload.
export async function restartForGraphics(finishSaving) {
  const title = t("page-interrupted");
  const notice = openDialog({ title, text: t("page-drawing-again"), fixed: true });
  await inSight(); // In the background, a new context would be taken away too.
  const isSaved = await finishSaving();
  if (isSaved && latest().length < MOST_IN_A_MINUTE) return reload();
  const text = t(isSaved ? "page-graphics-lost" : "page-graphics-lost-unsaved");
  notice.close();
  openDialog({ title, text, buttons: { "page-try-again": reload }, fixed: true });
}

// Play goes on meanwhile, so this waits until nobody is in the middle of anything.
export function restartForStorage(finishSaving, isBusy) {
  let touched = performance.now();
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (touched = performance.now()), true);

  function isIdle() {
    if (document.querySelector("dialog[open]")) return false;
    const untouched = performance.now() - touched;
    return isBusy() ? untouched > IDLE_WHEN_BUSY_MS : document.hidden || untouched > IDLE_MS;
  }

  async function look() {
    // If a restart has just failed to cure it, the next waits a minute.
    if (isIdle() && !latest().length && (await finishSaving()) && isIdle()) reload();
    else setTimeout(look, 500);
  }
  look();
}
