// Flutter never draws again once its WebGL context is lost, yet it goes on taking taps.

// Call it before Flutter starts. Its canvas may be offscreen, so the only way to it is through `getContext`.
export function watchGraphics(onLost) {
  const contexts = new Set();
  let lost = false;

  function lose() {
    if (!lost) onLost();
    lost = true;
  }

  for (const Canvas of [HTMLCanvasElement, window.OffscreenCanvas].filter(Boolean)) {
    const { getContext } = Canvas.prototype;
    Canvas.prototype.getContext = function (kind, ...options) {
      const context = getContext.call(this, kind, ...options);
      if (context && kind.startsWith("webgl")) {
        contexts.add(context);
        this.addEventListener("webglcontextlost", lose);
      }
      return context;
    };
  }

  // The event comes a moment after the loss.
  function stopBlindTap(event) {
    if ([...contexts].some((context) => context.isContextLost())) lose();
    if (lost && !event.target.closest?.("dialog")) event.stopImmediatePropagation();
  }
  for (const kind of ["pointerdown", "pointerup", "click"]) addEventListener(kind, stopBlindTap, true);
}
