// @ts-check
// Buttons for thumbs, which the game hears as keys. A thumb may slide from one to the next.

/**
 * The word on the button that does a key's job, while the buttons are shown. An arrow speaks for itself.
 * @param {HTMLElement} panel
 * @param {import("./keys.js").Keys} keys
 * @param {string | undefined} code
 */
export function touchLabelOf(panel, keys, code) {
  if (!document.body.classList.contains("touching")) return "";
  // In a menu, jumping chooses.
  const pressed = code === "Enter" ? keys.codeFor("jump") : code;
  const worded = [...panel.querySelectorAll("button:not([aria-label])")];
  return worded.find((button) => keys.codeFor(button.getAttribute("data-action") ?? "") === pressed)?.textContent ?? "";
}

/**
 * @param {HTMLElement} panel
 * @param {import("./keys.js").Keys} keys
 */
export function addTouchControls(panel, keys) {
  /** The button under each finger. @type {Map<number, HTMLElement | null>} */
  const fingers = new Map();
  /** The key that each held button pressed. @type {Map<HTMLElement, string | undefined>} */
  const held = new Map();

  /** @type {(button: HTMLElement, down: boolean) => void} */
  function press(button, down) {
    const code = down ? keys.codeFor(button.dataset.action ?? "") : held.get(button);
    if (down) held.set(button, code);
    else held.delete(button);
    button.classList.toggle("held", down);
    if (code) dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, cancelable: true }));
  }

  function update() {
    const touched = new Set(fingers.values());
    for (const button of held.keys()) if (!touched.has(button)) press(button, false);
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
  addEventListener("keydown", (event) => event.isTrusted && show(false));
}
