// @ts-check
// A browser shares, copies and picks files only straight after a tap or a key. The game acts a frame later, which
// is too late for some, and a pad's press never counts. This sheet's own buttons always do.

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [text] With this there is a field, which starts with it selected.
 * @property {boolean} [editable]
 * @property {[label: string, press: (text: string) => void][]} buttons The first is also Enter's.
 * @property {string} close The label of the last button.
 */

/** @type {{ element: HTMLElement, hadFocus: Element | null } | undefined} */
let shown;

/** @param {KeyboardEvent} event */
export const isForSheet = ({ type, target }) =>
  type !== "keyup" && target instanceof Node && Boolean(shown?.element.contains(target));

export function closeSheet() {
  if (!shown) return;
  const { element, hadFocus } = shown;
  shown = undefined;
  element.remove();
  if (hadFocus instanceof HTMLElement) hadFocus.focus();
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, text?: string) => HTMLElementTagNameMap[Tag]} */
function add(parent, tag, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

/** @param {Sheet} sheet */
export function showSheet({ title, text, editable = false, buttons, close }) {
  closeSheet();
  const element = add(document.body, "div");
  shown = { element, hadFocus: document.activeElement };
  element.id = "sheet";
  element.tabIndex = -1;
  const panel = add(element, "div");
  panel.setAttribute("role", "dialog");
  panel.setAttribute("aria-label", title);
  add(panel, "p", title);

  const field = text === undefined ? undefined : add(panel, "textarea", text);
  field?.setAttribute("aria-label", title);
  field?.toggleAttribute("readonly", !editable);
  const row = add(panel, "div");
  /** @type {Sheet["buttons"]} */
  const all = [...buttons, [close, () => {}]];
  const [first] = all.map(([label, press]) => {
    const button = add(row, "button", label);
    button.addEventListener("click", () => {
      closeSheet();
      press(field?.value ?? "");
    });
    return button;
  });

  // A key that comes up is let through, since the game may have seen it go down.
  for (const type of ["keypress", "paste"]) element.addEventListener(type, (event) => event.stopPropagation());
  element.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") closeSheet();
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) (event.target instanceof HTMLButtonElement ? event.target : first).click();
  });
  (field ?? first).focus();
  field?.select();
}
