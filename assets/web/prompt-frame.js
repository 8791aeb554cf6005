// Flutter draws a change at the display's next tick, and the browser shows it once that is done. Drawing at once
// uses the wait, which is half a tick on average. The tick is still requested, and shows what was drawn.

const request = window.requestAnimationFrame.bind(window);
const { port1, port2 } = new MessageChannel();
let wanted = null; // The frames requested since a change arrived.

window.requestAnimationFrame = (callback) => {
  if (!wanted) return request(callback);
  let drawn = false;
  const draw = (time) => drawn || ((drawn = true), callback(time));
  wanted.push(draw);
  return request(draw);
};

port1.onmessage = () => {
  const draws = wanted;
  wanted = null;
  draws.forEach((draw) => draw(performance.now()));
};

export function drawPromptly(change) {
  if (!wanted && !document.hidden) {
    wanted = [];
    port2.postMessage(null);
  }
  change();
}
