// @ts-check
// Buttons for thumbs, which the game hears as actions. A thumb may slide from one to the next.

/**
 * The word on an action's button, while the buttons are shown. An arrow speaks for itself.
 * @param {HTMLElement} panel
 * @param {string} action
 */
export function touchLabelOf(panel, action) {
  if (!document.body.classList.contains("touching")) return "";
  return panel.querySelector(`[data-action=${action}]:not([aria-label])`)?.textContent ?? "";
}

/**
 * @param {HTMLElement} panel
 * @returns {() => string} Takes the presses and releases since it was last called: "+jump -left".
 */
export function addTouchControls(panel) {
  /** The button under each finger. @type {Map<number, HTMLElement | null>} */
  const fingers = new Map();
  /** @type {Set<HTMLElement>} */
  const held = new Set();
  /** @type {string[]} */
  const changes = [];

  /** @type {(button: HTMLElement, down: boolean) => void} */
  function press(button, down) {
    if (down) held.add(button);
    else held.delete(button);
    button.classList.toggle("held", down);
    changes.push((down ? "+" : "-") + button.dataset.action);
  }

  function update() {
    const touched = new Set(fingers.values());
    for (const button of held) if (!touched.has(button)) press(button, false);
    for (const button of touched) if (button && !held.has(button)) press(button, true);
  }

  /** @param {PointerEvent} event */
  function place(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    fingers.set(event.pointerId, under?.closest("[data-action]") ?? null);
    update();
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    fingers.delete(event.pointerId);
    update();
  }

  panel.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    place(event);
  });
  panel.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("pointermove", (event) => fingers.has(event.pointerId) && place(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("blur", () => {
    fingers.clear();
    update();
  });

  /** @param {boolean} shown */
  const show = (shown) => document.body.classList.toggle("touching", shown);
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && show(true));
  addEventListener("keydown", () => show(false));
  return () => changes.splice(0).join(" ");
}
