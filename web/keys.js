// @ts-check
// Decides which key presses are the game's alone. The browser keeps all the others.

/**
 * Keys are SDL scancodes.
 * @typedef {object} Bindings
 * @property {Record<string, number[]>} actions The keys of each action.
 * @property {number[]} shortcuts The keys that the game uses with Ctrl or Command.
 * @property {boolean} typing Whether a text field has the keys.
 */

/** @type {(prefix: string, endings: Iterable<string>) => string[]} */
const named = (prefix, endings) => [...endings].map((ending) => prefix + ending);

const FIRST_SCANCODE = 4;
/** The browser's names for keys, in the order of their scancodes. */
const CODES = [
  ...named("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...named("Digit", "1234567890"),
  ..."Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash".split(" "),
  ..."Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12".split(" "),
  ..."PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown".split(" "),
  ..."ArrowRight ArrowLeft ArrowDown ArrowUp NumLock".split(" "),
  ...named("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
  "IntlBackslash",
];
const FIRST_MODIFIER = 224;
const MODIFIERS = ["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((key) => key + side));

/** @type {(scancode: number) => string | undefined} */
const codeOf = (scancode) => CODES[scancode - FIRST_SCANCODE] ?? MODIFIERS[scancode - FIRST_MODIFIER];

export class Keys {
  /** @type {Bindings} */
  #bindings = { actions: {}, shortcuts: [], typing: false };

  constructor() {
    for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
      addEventListener(type, (event) => this.#route(event), { capture: true });
    }
  }

  /** @param {Partial<Bindings>} bindings What has changed. */
  use(bindings) {
    Object.assign(this.#bindings, bindings);
  }

  /** @param {KeyboardEvent} event */
  #route(event) {
    const { actions, shortcuts, typing } = this.#bindings;
    const chord = event.ctrlKey || event.metaKey;
    // SDL lets a letter become text, and swallows the keys that edit it.
    if (typing && !chord && !/^F\d/.test(event.code)) return;
    const bound = chord ? shortcuts : Object.values(actions).flat();
    if (!event.altKey && bound.some((scancode) => codeOf(scancode) === event.code)) {
      event.preventDefault();
    } else {
      // SDL would swallow it. The game must still hear it, or it could never be bound.
      event.preventDefault = () => {};
    }
  }
}
