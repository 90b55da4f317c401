// @ts-check
// Lays a real text field over the one that the game draws. Only a real one gets an on-screen keyboard, an input method
// and the system's ways to select and paste.

/** These leave the field, move among a dialog's rows, or are held for a shortcut. */
const KEYS_FOR_THE_GAME = /^(?:Escape|Tab|ArrowUp|ArrowDown|F\d+|Control|Meta|Shift|Alt)$/;
/** With Ctrl or Command, these save and open. */
const SHORTCUTS_FOR_THE_GAME = /^[so]$/i;
/** Safari marks the key that ends a composition only by this. */
const COMPOSING_KEY_CODE = 229;
/** Between the field and an on-screen keyboard, in CSS pixels. */
const MARGIN = 8;

export class Field {
  #element = document.createElement("textarea");
  #canvas;
  /** That of the game's widget, or empty while nothing is typed in. */
  #name = "";
  /** Left, top, width and height, from the canvas's corner. */
  #box = [0, 0, 0, 0];
  #edited = false;
  #entered = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    const element = this.#element;
    Object.assign(element, { id: "field", hidden: true, rows: 1, spellcheck: false, enterKeyHint: "done" });
    canvas.after(element);
    element.addEventListener("input", () => {
      this.#edited = true;
      this.#place();
    });
    // An on-screen keyboard's Enter is no key that SDL knows.
    element.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak" && event.inputType !== "insertParagraph") return;
      event.preventDefault();
      this.#entered = true;
    });
    // The game has its own use for a paste, but not for one that is meant for this field.
    element.addEventListener("paste", (event) => event.stopPropagation());
    for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, () => this.#place());
  }

  /**
   * Whether a key is for typing, and none of the game's business.
   * @param {KeyboardEvent} event
   */
  takes(event) {
    if (!this.#name || event.type === "keyup") return false;
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return true;
    if (KEYS_FOR_THE_GAME.test(event.key)) return false;
    if ((event.ctrlKey || event.metaKey) && !event.altKey && SHORTCUTS_FOR_THE_GAME.test(event.key)) return false;
    // The Enter that opened the field must not also close it.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    this.#element.focus({ preventScroll: true });
    return true;
  }

  /** The functions that src/platform/page/text_field.cpp calls. */
  functions() {
    return {
      showField: (/** @type {string} */ field) => this.#show(field),
      hideField: () => this.#hide(),
      takeFieldEdit: () => this.#takeEdit(),
    };
  }

  /** @param {string} field A line of its name and box, and then its text. */
  #show(field) {
    const element = this.#element;
    const end = field.indexOf("\n");
    const [name, ...box] = field.slice(0, end).split(" ");
    const text = field.slice(end + 1);
    const isNew = name !== this.#name || text !== element.value;
    this.#name = name;
    this.#box = box.map(Number);
    element.hidden = false;
    if (isNew) element.value = text;
    this.#place();
    if (!isNew) return;
    element.focus({ preventScroll: true });
    element.setSelectionRange(0, text.length);
  }

  #hide() {
    this.#name = "";
    this.#canvas.focus();
    this.#element.hidden = true;
  }

  /** A mark for each of a new text and Enter, and then the text. */
  #takeEdit() {
    const edit = `${this.#edited ? "T" : "-"}${this.#entered ? "E" : "-"}${this.#element.value}`;
    this.#edited = this.#entered = false;
    return edit;
  }

  /** Over the game's field, but no lower than an on-screen keyboard leaves in sight. */
  #place() {
    if (!this.#name || !visualViewport) return;
    const { style } = this.#element;
    const canvas = this.#canvas.getBoundingClientRect();
    const [left, top, width, height] = this.#box;
    const highest = visualViewport.offsetTop + MARGIN;
    const room = visualViewport.height - 2 * MARGIN;
    style.left = `${canvas.left + left}px`;
    style.width = `${width}px`;
    style.height = `${height}px`;
    const borders = this.#element.offsetHeight - this.#element.clientHeight;
    const needed = Math.min(this.#element.scrollHeight + borders, room);
    style.height = `${needed}px`;
    const placed = Math.max(highest, Math.min(canvas.top + top, highest + room - needed));
    style.top = `${placed}px`;
    this.#element.classList.toggle("lifted", placed < canvas.top + top);
  }
}
