// Claims made before the app is up. Each has an id, by which Python records it once however often it is sent.

import { keptClaims, randomId } from "./journal.js";

let send = null;
let onChange = () => {};

export const pendingClaims = () => keptClaims.read() ?? [];

export function watchClaims(listener) {
  onChange = listener;
  addEventListener("storage", listener);
}

// Returns false if it could not be kept, in which case it must not show as noted.
export function noteClaim(game, player, length) {
  const claim = { tap: randomId(6), game, player, length, sent: Boolean(send) };
  if (!keptClaims.write([...pendingClaims(), claim])) return false;
  send?.([claim]);
  return true;
}

export function dropClaim(tap) {
  const left = pendingClaims().filter((claim) => claim.tap !== tap);
  keptClaims.write(left.length ? left : null);
  onChange();
}

function markSent() {
  const claims = pendingClaims().map((claim) => ({ ...claim, sent: true }));
  if (claims.length) keptClaims.write(claims);
  onChange();
  return claims;
}

// Another tab may note a claim and never start, as in the offline app, where only one tab runs.
function takeOtherTabsClaims() {
  const unsent = pendingClaims().filter((claim) => !claim.sent);
  if (document.hidden || !unsent.length) return;
  markSent();
  send(unsent);
}

// Returns the claims so far; `sendLater` gets each further one. Once sent, only Python can undo a claim.
export function handOverClaims(sendLater) {
  send = sendLater;
  addEventListener("storage", takeOtherTabsClaims);
  document.addEventListener("visibilitychange", takeOtherTabsClaims);
  return markSent();
}
