// Saving, picking and sharing. Browsers allow these only during a tap, and Python's request comes after it.
// Where that is too late, a sheet asks for one more.

import { element, openSheet } from "./sheet.js";

const PART_BYTES = 180_000; // Under 256 KB as base64.
const PICTURE_WIDTH = 1200;
const PICTURE_PIXELS = 16_000_000; // The largest canvas on iOS.

const stillInTap = () => navigator.userActivation?.isActive && !navigator.vendor.startsWith("Apple");

function inTap(title, text, label, action) {
  if (stillInTap()) return action();
  const act = () => {
    sheet.close();
    action();
  };
  const sheet = openSheet({ title, text, buttons: { [label]: act } });
}

function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let saving = [];

export function saveFile({ name, mime, content, first, last }) {
  const text = atob(content);
  if (first) saving = [];
  saving.push(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  if (!last) return;
  const file = new File(saving.splice(0), name, { type: mime });
  inTap("Your file is ready", name, "Save file", () => download(file));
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
        openSheet({ title: "That file could not be read", text: `Copy ${file.name} to this device and try again.` });
        return;
      }
      const last = at + PART_BYTES >= wanted.size;
      sendPart({ name: file.name, part: base64(bytes), share: at / (wanted.size || 1), last });
    }
  };
  inTap("Open a file", "Choose it from this device.", "Choose file", () => input.click());
}

async function rasterise(svg, name) {
  const image = element("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}` });
  await image.decode();
  const shape = image.naturalHeight / image.naturalWidth;
  const width = Math.floor(Math.min(Math.max(PICTURE_WIDTH, image.naturalWidth), Math.sqrt(PICTURE_PIXELS / shape)));
  const canvas = element("canvas", { width, height: Math.round(width * shape) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  const file = new File([blob], `${name.replace(/\.(png|svg)$/i, "")}.png`, { type: "image/png" });
  return { file, preview: canvas.toDataURL() };
}

export async function sharePicture({ name, text, svg }) {
  const picture = await rasterise(svg, name).catch(() => null);
  const words = element("textarea", { value: text, readOnly: true, rows: 4, ariaLabel: "Text to copy" });
  const buttons = {};

  if (navigator.share) {
    const files = picture && navigator.canShare?.({ files: [picture.file] }) ? { files: [picture.file] } : {};
    buttons.Share = () =>
      navigator.share({ text, ...files }).then(sheet.close, (error) => {
        if (error.name !== "AbortError") sheet.say("This browser would not share it. Copy or save it instead.");
      });
  }
  if (picture) {
    buttons["Save picture"] = () => {
      download(picture.file);
      sheet.say("The picture is in your downloads.");
    };
  }
  buttons["Copy text"] = async () => {
    try {
      await navigator.clipboard.writeText(text);
      sheet.say("Copied.");
    } catch {
      // Plain HTTP has no clipboard.
      sheet.before(words);
      words.select();
      sheet.say(document.execCommand("copy") ? "Copied." : "Select the text and copy it.");
    }
  };

  const content = picture ? [element("img", { src: picture.preview, alt: text })] : [words];
  const sheet = openSheet({ title: "Share", content, buttons });
}
