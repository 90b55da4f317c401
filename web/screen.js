// @ts-check
// What SDL does not tell the game about a screen that is held in the hand.

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {{ insetsAndPointer: () => string, takeCancelledTouch: (id: string) => string }}
 */
export function watchScreen(canvas) {
  // Only a style can read the insets.
  const probe = document.body.appendChild(document.createElement("div"));
  const sides = ["left", "top", "right", "bottom"];
  probe.hidden = true;
  for (const side of sides) probe.style.setProperty(`padding-${side}`, `env(safe-area-inset-${side})`);
  const style = getComputedStyle(probe);
  const coarse = matchMedia("(pointer: coarse)");

  /** @type {Set<string>} */
  const cancelled = new Set();
  canvas.addEventListener("touchcancel", (event) => {
    // The game has each identifier as a 32-bit integer.
    for (const touch of event.changedTouches) cancelled.add(String(touch.identifier | 0));
  });

  // SDL measures the canvas when the window is resized, which on a turned phone can be before it has its new size.
  new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(canvas);

  return {
    insetsAndPointer() {
      const insets = sides.map((side) => parseFloat(style.getPropertyValue(`padding-${side}`)) * devicePixelRatio);
      return [...insets.map(Math.ceil), Number(coarse.matches)].join(" ");
    },
    takeCancelledTouch: (id) => (cancelled.delete(id) ? "cancelled" : ""),
  };
}
