// @ts-check
// What is printed on the player's keys, which SDL cannot tell in a browser.

/**
 * Only Chromium tells a page the layout, and not in another site's frame. Elsewhere one of these stands in for the
 * keys that have not been pressed yet: that of the player's language, until a key shows otherwise.
 * @type {{languages: RegExp, letters: Record<string, string>}[]}
 */
const COMMON_LAYOUTS = [
  { languages: /^(?:(?:de|cs|sk|hu|sl|hr|bs|sq|lb)\b|..-CH)/, letters: { KeyY: "z", KeyZ: "y" } },
  {
    languages: /^(?:fr(?!-C[AH])\b|nl-BE)/,
    letters: { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w", KeyM: ",", Semicolon: "m" },
  },
];

/** @type {(code: string) => string | undefined} */
const usLetterOf = (code) => /^Key(.)$/.exec(code)?.[1].toLowerCase();

/** @typedef {{keyboard?: {getLayoutMap(): Promise<Iterable<[string, string]>>}}} KeyboardNavigator */

export class Layout {
  /** By each key's code. @type {Map<string, string>} */
  #known = new Map();

  constructor() {
    this.#ask();
    addEventListener("focus", () => this.#ask());
  }

  /**
   * What a key types, in lower case. The top row counts as digits, as it does for SDL on a desktop.
   * @param {string} code
   */
  symbolOf(code) {
    return /^Digit(.)$/.exec(code)?.[1] ?? this.#known.get(code) ?? this.#likeliest()[code] ?? usLetterOf(code);
  }

  /**
   * The same for a shortcut, which on a keyboard for another script goes by the US letter.
   * @param {string} code
   */
  shortcutOf(code) {
    const symbol = this.symbolOf(code);
    return symbol && /[!-~]/.test(symbol) ? symbol : usLetterOf(code);
  }

  /** @param {KeyboardEvent} event */
  learnFrom({ code, key, shiftKey, altKey }) {
    const symbol = key.toLowerCase();
    const isPlain = shiftKey ? /^[a-z]$/.test(symbol) : symbol.length === 1;
    if (!isPlain || altKey || code.startsWith("Numpad")) return;
    // The player has changed layouts.
    if (usLetterOf(code) && (this.#known.get(code) ?? symbol) !== symbol) this.#known.clear();
    this.#known.set(code, symbol);
  }

  #ask() {
    /** @type {KeyboardNavigator} */ (navigator).keyboard?.getLayoutMap().then(
      (map) => (this.#known = new Map([...this.#known, ...map])),
      () => {},
    );
  }

  /** @returns {Record<string, string>} Its letters that are not where a US keyboard has them. */
  #likeliest() {
    const own = COMMON_LAYOUTS.filter(({ languages }) => languages.test(navigator.language));
    const fits = (/** @type {{letters: Record<string, string>}} */ { letters }) =>
      [...this.#known].every(([code, symbol]) => (letters[code] ?? usLetterOf(code) ?? symbol) === symbol);
    return [...own, { letters: {} }, ...COMMON_LAYOUTS].find(fits)?.letters ?? {};
  }
}
