// @ts-check

/** @typedef {"link" | "paste" | "copied" | "file" | "unreadable"} Kind */

/** @param {Uint8Array[]} parts */
export const textsOf = (parts) => parts.map((part) => new TextDecoder().decode(part));

/** What waits for the game's next frame. src/platform/page/links_and_files.cpp makes an event of each. */
export class Arrivals {
  /** @type {Uint8Array[]} */
  #parts = [];

  /** @type {(kind: Kind, text: string, bytes?: Uint8Array) => void} */
  add(kind, text, bytes = new Uint8Array()) {
    const encoder = new TextEncoder();
    this.#parts.push(encoder.encode(kind), encoder.encode(text), bytes);
  }

  take() {
    return this.#parts.splice(0);
  }
}
