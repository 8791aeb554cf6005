// Flutter draws a change at the display's next tick, and the browser shows it once that is done. Drawing at once
// uses the wait, which is half a tick on average. The tick is still requested, and shows what was drawn.

const SLOW_FRAME_MS = 500;

const request = window.requestAnimationFrame.bind(window);
const { port1, port2 } = new MessageChannel();
let wanted = null; // The frames requested since a change arrived.
let slowed = null; // The frames requested while there is nothing to draw.

function once(callback) {
  let called = false;
  return (time) => {
    if (called) return;
    called = true;
    callback(time);
  };
}

window.requestAnimationFrame = (callback) => {
  if (!wanted && !slowed) return request(callback);
  const draw = once(callback);
  (slowed ?? wanted).push(draw);
  if (!slowed) return request(draw);
  setTimeout(() => request(draw), SLOW_FRAME_MS);
  return 0;
};

port1.onmessage = () => {
  const draws = wanted;
  wanted = null;
  for (const draw of draws) draw(performance.now());
};

// Until Python answers, Flet turns a spinner that nobody sees, which takes the processor from Python's start.
export function slowFrames() {
  slowed = [];
}

export function drawPromptly(change) {
  for (const draw of slowed ?? []) request(draw);
  slowed = null;
  if (!wanted && !document.hidden) {
    wanted = [];
    port2.postMessage(null);
  }
  change();
}
