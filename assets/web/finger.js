// Times a finger that comes down twice on one spot. Python decides whether it bounced, but only the page can
// measure it: by the time two taps reach Python, a slow link may have pushed them together or pulled them apart.

const SAME_SPOT_PIXELS = 24;
const LONGEST_GAP_MS = 3000;

// `report` gets the milliseconds since the last tap, or null to withdraw a report whose tap may have hit nothing.
export function timeSecondTaps(report) {
  let last = null;
  let reported = false;
  const lifted = ({ clientX: x, clientY: y, timeStamp: time }) => {
    const again = last && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PIXELS && time - last.time < LONGEST_GAP_MS;
    if (again || reported) report(again ? Math.round(time - last.time) : null);
    reported = again;
    last = { x, y, time };
  };
  addEventListener("pointerup", lifted, { capture: true });
}
