// Runs the app's Python. It starts at once, beside Flutter, and opens the games when the page has the tab lock.

import { dropSnapshot, startPython } from "./python.js";
import { openStore } from "./store.js";

const early = [];
let receive = (packet) => early.push(packet);
let allow;
const opening = new Promise((resolve) => (allow = resolve)).then((name) =>
  openStore(name, { onReplaced: () => postMessage({ replaced: true }), makeRoom: dropSnapshot }),
);

function send(packet) {
  const bytes = packet.toJs();
  postMessage(bytes, [bytes.buffer]);
}

async function run(bundle) {
  const { python, kept } = await startPython(bundle, (downloaded) => postMessage({ downloaded }));
  const { start } = python.pyimport("companion.hosting.phone");
  receive = await start(await opening, send, (warning) => postMessage({ warning }));
  postMessage({ started: kept ? "imports" : "snapshot" });
  early.splice(0).forEach((packet) => receive(packet));
  await kept;
  postMessage({ prepared: true });
}

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) receive(data);
  else if (data.store) allow(data.store);
  else {
    run(data.bundle).catch(async (error) => {
      await dropSnapshot();
      postMessage({ failed: String(error) });
    });
  }
};
