// One tab at a time keeps score. Another says so, and offers to take over.

import { openDialog } from "./dialog.js";
import { t } from "./words.js";

const LOCK = `companion:${new URL(document.baseURI).pathname}`;
const RELOAD_MS = 1500; // The page before a reload may hold the lock a moment longer.

function offerTakeOver(title, onclick) {
  return openDialog({ title, text: t("page-one-tab"), buttons: { "page-take-over": onclick }, fixed: true });
}

// Resolves when this tab may open the games. `onLost` is called if another then takes over.
export function becomeOnlyTab(onLost) {
  return new Promise((resolve) => {
    let dialog;
    let held = false;
    const hold = (options) =>
      navigator.locks
        .request(LOCK, options, () => {
          held = true;
          clearTimeout(timer);
          dialog?.close();
          resolve();
          return new Promise(() => {});
        })
        // Without locks, as when storage is denied, the store's own check still keeps two tabs apart.
        .catch((error) => (held ? onLost() : error.name !== "AbortError" && goAhead()));
    const goAhead = () => {
      clearTimeout(timer);
      resolve();
    };
    const waiting = new AbortController();
    const timer = setTimeout(() => {
      dialog = offerTakeOver(t("page-open-elsewhere"), () => {
        waiting.abort();
        hold({ steal: true });
      });
    }, RELOAD_MS);
    if (navigator.locks) hold({ signal: waiting.signal });
    else goAhead();
  });
}

export function standDown() {
  offerTakeOver(t("page-moved-elsewhere"), async () => {
    await navigator.locks?.request(LOCK, { steal: true }, () => {}).catch(() => {});
    location.reload();
  });
}
