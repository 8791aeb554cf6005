// Getting the app onto the phone: the offline copy, the home screen, and storage that lasts.

const PRIVATE = "This looks like a private tab, which forgets its games when it closes. Use a normal tab to keep them.";
const RETRY_MS = 60_000;

const agent = navigator.userAgent;
const isApplePhone = /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

function advice(canInstall) {
  if (isApplePhone) {
    return "Tap Share, then Add to Home Screen. Do it before your first game: the installed app starts with no games.";
  }
  if (canInstall) return "Install it to open it from your home screen, even in flight mode.";
  if (/Android/.test(agent)) return "Open the browser's menu, then tap Install or Add to Home screen.";
  return "To keep it on a phone, open this address there and add it to the home screen.";
}

export function watchInstall(changed) {
  let installed = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
  let ready = Boolean(navigator.serviceWorker?.controller);
  let offer = null;
  let isPrivate = false;
  let askedToPersist = false;

  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event;
    changed();
  });
  addEventListener("appinstalled", () => {
    [installed, offer, askedToPersist] = [true, null, false];
    changed();
  });
  // Safari and Firefox refuse this in a private tab. Chromium gives no sign.
  navigator.storage?.getDirectory?.().catch(() => {
    isPrivate = true;
    changed();
  });

  return {
    status: () => ({
      ready_offline: ready,
      install_advice: installed ? "" : advice(Boolean(offer)),
      can_install: Boolean(offer),
      storage_warning: isPrivate ? PRIVATE : "",
    }),

    prompt() {
      offer?.prompt().catch(() => {});
      offer = null;
      changed();
    },

    // Firefox puts the question to the user, so it waits until there is a game to keep.
    persist() {
      if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
      askedToPersist = true;
    },

    // Fetches the offline copy, or a newer one. A download that broke off is taken up again.
    keepOffline() {
      const workers = navigator.serviceWorker;
      if (!workers) return;
      const update = (found) => found.installing || found.update();
      const look = () => workers.register("service-worker.js").then(update).catch(() => {});
      look();
      addEventListener("online", look);
      setInterval(() => ready || look(), RETRY_MS);
      workers.ready.then(({ active }) => {
        active.postMessage(performance.getEntriesByType("resource").map((entry) => entry.name));
        ready = true;
        changed();
      });
    },
  };
}
