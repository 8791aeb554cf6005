// The page's end of companion/ui/browser.py. Its messages are JSON in Flet data-channel packets:
// the byte 1, the channel as four little-endian bytes, then the payload. All other packets are Flutter's.

import { keepAwake } from "./awake.js";
import { pickFile, saveFile, sharePicture } from "./files.js";
import { timeSecondTaps } from "./finger.js";
import { startFlutter } from "./flutter.js";
import { reveal, say, step } from "./loading.js";
import { drawPromptly } from "./prompt-frame.js";
import { followTrail } from "./trail.js";

const CHANNEL = 0x54545243;
const SESSION_CRASHED = 6;

export function packetFor(channel, text = "") {
  const payload = new TextEncoder().encode(text);
  const packet = new Uint8Array(5 + payload.length);
  packet[0] = 1;
  new DataView(packet.buffer).setUint32(1, channel, true);
  packet.set(payload, 5);
  return packet;
}

export function channelOf(packet) {
  return packet[0] === 1 ? new DataView(packet.buffer, packet.byteOffset).getUint32(1, true) : null;
}

// `send` carries a packet to Python. Python's packets go to the returned `receive`.
export function openBridge(send, { pageId = "", status = () => ({}), handlers = {} } = {}) {
  const tell = (kind, fields) => send(packetFor(CHANNEL, JSON.stringify({ kind, ...fields })));
  const trail = followTrail((steps) => tell("back", { steps }));
  const drawn = step(1);
  let deliver;
  let greeted = false;
  let shown = false;

  const kinds = {
    hello() {
      greeted = true;
      // Flutter scales all text by the browser's font size, and does not tell Python.
      const text_scale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      tell("hello", { trail: trail.screens(), page_id: pageId, status: status(), text_scale });
    },
    trail(message) {
      trail.show(message);
      show(); // The first trail comes with the first screen.
    },
    awake: ({ awake }) => keepAwake(awake),
    save: saveFile,
    pick: (request) => pickFile(request, (part) => tell("file", part)),
    share: sharePicture,
    ...handlers,
  };

  timeSecondTaps((ms) => shown && tell("again", { ms }));

  startFlutter(send).then(
    (listener) => (deliver = listener),
    () => say("The app could not load. Check the connection, then reload this page."),
  );

  function show() {
    if (shown) return;
    shown = true;
    drawn();
    requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  function receive(packet) {
    if (channelOf(packet) === CHANNEL) {
      const message = JSON.parse(new TextDecoder().decode(packet.subarray(5)));
      kinds[message.kind]?.(message);
      return;
    }
    drawPromptly(() => deliver(packet));
    if (packet[2] === SESSION_CRASHED) show();
  }

  return { receive, statusChanged: () => greeted && tell("status", { status: status() }) };
}
