// @ts-check
// Decides which key presses are the game's alone. The browser keeps all the others.
import { Layout } from "./layout.js";
import { isForSheet } from "./transfers/sheet.js";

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

/** @type {(list: string) => string[]} */
const wordsOf = (list) => list.split(" ").filter(Boolean);

/** A Mac sends no keyup for a key that was pressed with Command, and SDL would take it to be held for ever. */
function releaseKeysUnderCommand() {
  /** @type {string | undefined} */
  let held;
  function release() {
    const code = held;
    held = undefined;
    if (code) document.documentElement.dispatchEvent(new KeyboardEvent("keyup", { code }));
  }
  /** @param {KeyboardEvent} event */
  function press({ code, metaKey, repeat }) {
    if (repeat) return;
    release();
    if (metaKey && !MODIFIERS.includes(code)) held = code;
  }
  addEventListener("keydown", press, { capture: true });
  addEventListener("keyup", ({ key }) => key === "Meta" && release(), { capture: true });
}

/**
 * The functions that src/platform/page/keyboard.cpp calls.
 * @param {import("./field.js").Field} field
 */
export function keyFunctions(field) {
  releaseKeysUnderCommand();
  const layout = new Layout();
  /** The codes of the keys that play and work the menus. @type {(string | undefined)[]} */
  let bound = [];
  /** Such as "Control+Shift+c", by what the key types, or "Alt+Digit1", by its code. @type {string[]} */
  let shortcuts = [];

  /** @param {KeyboardEvent} event */
  function isTheGames({ code, ctrlKey, metaKey, shiftKey, altKey }) {
    const held = `${ctrlKey || metaKey ? "Control+" : ""}${shiftKey ? "Shift+" : ""}${altKey ? "Alt+" : ""}`;
    if (shortcuts.includes(held + layout.shortcutOf(code)) || shortcuts.includes(held + code)) return true;
    // A settings file may bind a modifier, and then it is held along with other keys in play.
    const makesChord = (/** @type {boolean} */ down, /** @type {string} */ name) =>
      down && !bound.some((key) => key?.startsWith(name));
    const isChord = makesChord(ctrlKey, "Control") || makesChord(altKey, "Alt") || makesChord(metaKey, "Meta");
    return !isChord && bound.includes(code);
  }

  /** @param {KeyboardEvent} event */
  function route(event) {
    if (event.type === "keydown") layout.learnFrom(event);
    if (isForSheet(event)) return;
    if (field.takes(event)) event.stopPropagation();
    else if (isTheGames(event)) event.preventDefault();
    // SDL would swallow it. The game must still hear it, or it could never be bound.
    else event.preventDefault = () => {};
  }
  for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
    addEventListener(type, route, { capture: true });
  }

  return {
    /** @param {string} scancodes */
    claimKeys(scancodes) {
      bound = wordsOf(scancodes).map(Number).map(codeOf);
    },

    /** @param {string} list A key that goes by its position is given as "#" and its scancode. */
    claimShortcuts(list) {
      shortcuts = wordsOf(list).map((keys) => keys.replace(/#(\d+)$/, (_, key) => codeOf(Number(key)) ?? ""));
    },

    /** @type {(scancode: string) => string | undefined} */
    symbolOfKey(scancode) {
      const code = codeOf(Number(scancode));
      return code && layout.symbolOf(code);
    },
  };
}
