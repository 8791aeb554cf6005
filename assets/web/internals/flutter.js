// Starts Flet's Flutter client. It is told that Python runs in the page, so that it hands us its packets
// and we can carry them over a WebSocket or to a worker alike.

import { painted, step } from "../loading.js";
import { watchGraphics } from "./graphics.js";

// Where storage is blocked, even naming it throws, and the client would never start.
function standInForBlockedStorage(name) {
  try {
    window[name].length;
  } catch {
    const value = { length: 0, key: () => null, getItem: () => null, setItem() {}, removeItem() {}, clear() {} };
    Object.defineProperty(window, name, { value });
  }
}

// The loader makes a WebGL context, which is slow, only to choose among renderers that the app does not ship.
async function importLoader() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...options);
  };
  try {
    await import("../../flutter.js");
  } finally {
    HTMLCanvasElement.prototype.getContext = getContext;
  }
}

// Resolves, once the client is listening, to the function that delivers a packet to it.
export async function startFlutter(send, onGraphicsLost) {
  const [loaded, started] = [step(3), step(2)];
  const base = new URL(document.baseURI).pathname;
  const config = {
    renderer: "canvaskit",
    canvasKitVariant: "full", // The one that every browser runs, so the offline copy outlives a browser update.
    entrypointBaseUrl: base,
    assetBase: base,
    canvasKitBaseUrl: `${base}canvaskit/`,
    // Flutter asks for a missing font again on every frame. This answers each such request with one that exists.
    fontFallbackBaseUrl: `${base}assets/fonts/roboto.woff2#`,
  };
  window.flet = { pyodide: true, noCdn: true, routeUrlStrategy: "hash" };
  ["sessionStorage", "localStorage"].forEach(standInForBlockedStorage);

  // The client adds a script from another host for animations that the app does not use.
  const append = document.body.append.bind(document.body);
  const foreign = (node) => node instanceof HTMLScriptElement && !node.src.startsWith(`${location.origin}/`);
  document.body.append = (...nodes) => append(...nodes.filter((node) => !foreign(node)));

  // A page that comes back from the back/forward cache has lost its socket or its lock, and in WebKit its frames.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  await painted;
  await importLoader();
  watchGraphics(onGraphicsLost);

  return new Promise((resolve, reject) => {
    window.jsConnect = async (_id, _args, deliver) => {
      started();
      performance.mark("flutter-started");
      resolve(deliver);
    };
    window.jsSend = (_id, packet) => send(packet);
    window.jsDisconnect = () => {};
    _flutter.buildConfig = { builds: [{ compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" }] };
    const onEntrypointLoaded = (initializer) => {
      loaded();
      initializer.initializeEngine(config).then((engine) => engine.runApp()).catch(reject);
    };
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
  });
}
