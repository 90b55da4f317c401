// @ts-check

/**
 * A busy browser may follow a tap with a mouse's events, and a mouse at rest is reported again as the page changes.
 * The game would take either for the player having picked up a mouse, so it hears of one only once one is used.
 */
export function ignoreMouseAfterTouch() {
  let touching = false;
  const early = { capture: true };
  addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), early);
  addEventListener("pointermove", (event) => (touching &&= event.pointerType === "touch"), early);
  for (const type of ["mouseenter", "mouseleave", "mousemove", "mousedown", "mouseup"]) {
    addEventListener(type, (event) => touching && event.stopImmediatePropagation(), early);
  }
}
