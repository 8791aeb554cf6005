// Claims made before the app is up. Each has an id, by which Python records it once however often it is sent.

import { keptClaims, randomId } from "./journal.js";

let send = null;

export const pendingClaims = () => keptClaims.read() ?? [];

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
}

// Returns the claims so far; `sendLater` gets each further one. Once sent, only Python can undo a claim.
export function handOverClaims(sendLater) {
  send = sendLater;
  const claims = pendingClaims().map((claim) => ({ ...claim, sent: true }));
  if (claims.length) keptClaims.write(claims);
  return claims;
}
