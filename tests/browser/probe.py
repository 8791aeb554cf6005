"""Watches any Flet page from inside: each touch, each change that Python sends, and each frame."""

PROBE = """
(() => {
  const probe = (window.probe = { ups: [], sent: [], patches: [], frames: [] });
  const isAction = (data, action) => {
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    return bytes instanceof Uint8Array && bytes[0] === 0 && bytes[2] === action;
  };
  const isTap = (data) => isAction(data, 3) && /\\xa4name(\\xa5click|\\xa3tap)/.test(String.fromCharCode(...data));
  addEventListener("pointerup", (event) => probe.ups.push(event.timeStamp), true);
  for (const [kind, send] of [["WebSocket", "send"], ["Worker", "postMessage"]]) {
    window[kind] = class extends window[kind] {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => isAction(data, 2) && probe.patches.push(performance.now()));
      }
      [send](data, ...rest) {
        if (isTap(data)) probe.sent.push(performance.now());
        super[send](data, ...rest);
      }
    };
  }
  // A message posted in a frame's callback arrives once the browser has finished that frame.
  const request = requestAnimationFrame;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: start }) => probe.frames.push([start, performance.now()]);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      port2.postMessage(performance.now());
      callback(time);
    });
})();
"""

# Waits until the page is still again. A tap is over when the first frame begun after its last change is finished.
AFTER_TAP = """async () => {
  const up = probe.ups.at(-1);
  const last = () => Math.max(probe.patches.at(-1), probe.frames.at(-1)?.[1] ?? 0);
  const drawn = () => probe.patches.at(-1) > up && probe.frames.at(-1)?.[0] >= probe.patches.at(-1);
  while (!drawn() || performance.now() - last() < 150) {
    if (performance.now() - up > 20000) throw new Error("The tap changed nothing");
    await new Promise((done) => setTimeout(done, 50));
  }
  const patch = probe.patches.at(-1);
  const [, end] = probe.frames.find(([start]) => start >= patch);
  return { total: end - up, answer: patch - up };
}"""
