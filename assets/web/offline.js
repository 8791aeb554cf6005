// The offline app's page: Python runs in a worker on the phone itself.

import { openBridge } from "./bridge.js";
import { watchInstall } from "./install.js";
import { shown, step } from "./loading.js";
import { openSheet } from "./sheet.js";
import { becomeOnlyTab, standDown } from "./tabs.js";

const worker = new Worker("web/worker.js", { type: "module" });
worker.postMessage({ bundle: JSON.parse(document.getElementById("bundle").textContent) });

const [downloaded, started] = [step(2), step(2)];
const install = watchInstall(() => bridge.statusChanged());
let warning = "";
let stopped = false;
let onPrepared;
const prepared = new Promise((resolve) => (onPrepared = resolve));

const bridge = openBridge((packet) => worker.postMessage(packet), {
  status: () => ({ offline_app: true, ...install.status(), ...(warning && { storage_warning: warning }) }),
  handlers: {
    install: install.prompt,
    standings(standings) {
      // Scores that are not saved would not be there after a restart.
      rememberStandings(warning ? { rows: [] } : standings);
      if (standings.rows.length) install.persist();
    },
  },
});

function onStarted(from) {
  started();
  performance.mark("python-started", { detail: from });
}

function stop(explain) {
  if (stopped) return;
  stopped = true;
  worker.terminate();
  explain();
}

function fail(reason) {
  console.error(reason);
  const text = "Your games are safe. Check the connection if this is the first start, then try again.";
  const buttons = { "Try again": () => location.reload() };
  stop(() => openSheet({ title: "The app has stopped", text, buttons, fixed: true }));
  install.keepOffline(); // A newer version may be the cure.
}

worker.onerror = (event) => fail(event.message);
worker.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) bridge.receive(data);
  else if ("downloaded" in data) downloaded(data.downloaded);
  else if ("started" in data) onStarted(data.started);
  else if ("prepared" in data) onPrepared();
  else if ("replaced" in data) stop(standDown);
  else if ("failed" in data) fail(data.failed);
  else {
    warning = data.warning;
    bridge.statusChanged();
  }
};

becomeOnlyTab(() => stop(standDown)).then(() => worker.postMessage({ store: `companion:${new URL(document.baseURI).pathname}` }));
// Once the app is up, its files are in the browser's cache and the offline copy costs no second download.
Promise.all([shown, prepared]).then(install.keepOffline);
