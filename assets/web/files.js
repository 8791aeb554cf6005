// Saving and picking files. Browsers allow these only during a tap, and Python's request comes after it.
// Where that is too late, a dialog asks for one more.

import { isApple, isApplePhone } from "./device.js";
import { element } from "./element.js";
import { openDialog } from "./dialog.js";

const PART_BYTES = 180_000; // Under 256 KB as base64.

const stillInTap = () => navigator.userActivation?.isActive && !isApple;

// An installed iPhone app cannot download, and Safari there does not say whether a download was accepted.
export const savesBySharing = (file) => isApplePhone && Boolean(navigator.canShare?.({ files: [file] }));

export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Resolves to whether the file was handed over.
async function offerFile(file) {
  if (stillInTap() && !savesBySharing(file)) {
    download(file);
    return true;
  }
  return new Promise((resolve) => {
    async function save() {
      try {
        if (savesBySharing(file)) await navigator.share({ files: [file] });
        else download(file);
      } catch (error) {
        dialog.say(error.name === "AbortError" ? "It has not been saved yet." : "This browser would not save it.");
        return;
      }
      resolve(true);
      dialog.close();
    }
    const text = savesBySharing(file) ? `Choose Save to Files to keep ${file.name}.` : file.name;
    const onClose = () => resolve(false);
    const dialog = openDialog({ title: "Your file is ready", text, buttons: { "Save file": save }, onClose });
  });
}

let saving = [];

export function saveFile({ name, mime, content, first, last }, onDone) {
  const text = atob(content);
  if (first) saving = [];
  saving.push(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  if (last) offerFile(new File(saving.splice(0), name, { type: mime })).then(onDone);
}

function base64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

export function pickFile({ accept, max_bytes }, sendPart) {
  // Safari forgets an input that is not in the document.
  document.getElementById("picker")?.remove();
  const input = element("input", { id: "picker", type: "file", accept, hidden: true });
  document.body.append(input);
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const wanted = file.slice(0, max_bytes + 1);
    // A part at a time, so that the page can draw its progress in between.
    for (let at = 0; at === 0 || at < wanted.size; at += PART_BYTES) {
      let bytes;
      try {
        bytes = new Uint8Array(await wanted.slice(at, at + PART_BYTES).arrayBuffer());
      } catch {
        if (at) sendPart({ abandoned: true });
        openDialog({ title: "That file could not be read", text: `Copy ${file.name} to this device and try again.` });
        return;
      }
      const last = at + PART_BYTES >= wanted.size;
      sendPart({ name: file.name, part: base64(bytes), share: at / (wanted.size || 1), last });
    }
  };
  if (stillInTap()) return input.click();
  const choose = () => {
    dialog.close();
    input.click();
  };
  const dialog = openDialog({ title: "Open a file", text: "Choose it from this device.", buttons: { "Choose file": choose } });
}
