// Files that IndexedDB would not take, kept as text in the journal until it does. See store.js.

import { keptFiles } from "./journal.js";

const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const toBytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

function converted(held, convert) {
  return held && { ...held, pairs: held.pairs.map(([name, content]) => [name, convert(content)]) };
}

export const holdFiles = (held) => keptFiles.write(converted(held, toText));
export const heldFiles = () => converted(keptFiles.read(), toBytes);
