// Keeps the screen on where the browser allows it. The browser drops the lock whenever the page is hidden.

let wanted = false;
let lock = null;
let turn = Promise.resolve();

async function settle() {
  const held = lock && !lock.released;
  if (held && !wanted) await lock.release();
  if (!held && wanted && !document.hidden) lock = await navigator.wakeLock?.request("screen");
}

export function keepAwake(awake) {
  wanted = awake;
  turn = turn.then(settle).catch(() => {});
}

document.addEventListener("visibilitychange", () => keepAwake(wanted));
// WebKit grants the first lock only just after a tap, and a restart into a game has had none.
addEventListener("pointerup", () => keepAwake(wanted), { capture: true });
