// @ts-check
import { showSheet } from "./sheet.js";

/**
 * The old way, and the only one on plain http and in most frames.
 * @param {string} text
 */
function copyByCommand(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  addEventListener("copy", fill);
  document.execCommand("copy");
  removeEventListener("copy", fill);
  return copied;
}

/** @typedef {{ title: string, copy: string, close: string }} CopyWords */

export class Clipboard {
  /** What Ctrl+V has brought: since the last frame began, and for this frame. */
  #pasting = "";
  #pasted = "";
  /** What the game copied last. It is only ever offered, since the clipboard may have changed. */
  #copied = "";

  constructor() {
    addEventListener("paste", (event) => (this.#pasting = event.clipboardData?.getData("text") ?? ""));
  }

  /** A paste arrives between its Ctrl+V and the next frame, and is good for that frame only. */
  beginFrame() {
    this.#pasted = this.#pasting;
    this.#pasting = "";
  }

  get justPasted() {
    return this.#pasted;
  }

  /**
   * Where the browser refuses, it offers the text to be copied by a button or by hand.
   * @type {(text: string, words: CopyWords, done?: () => void) => Promise<void>}
   */
  async copy(text, words, done = () => {}) {
    this.#copied = text;
    try {
      if (!copyByCommand(text)) await navigator.clipboard.writeText(text);
      done();
    } catch {
      const again = () => this.copy(text, words, done);
      showSheet({ title: words.title, text, buttons: [[words.copy, again]], close: words.close });
    }
  }

  /**
   * Where the browser refuses, it offers a field to paste in.
   * @type {(words: { title: string, use: string, close: string }, take: (text: string) => void) => Promise<void>}
   */
  async read({ title, use, close }, take) {
    try {
      take(await navigator.clipboard.readText());
    } catch {
      /** @param {string} text */
      const takeAny = (text) => text && take(text);
      showSheet({ title, text: this.#copied, editable: true, buttons: [[use, takeAny]], close });
    }
  }

  /** Nothing unless the player has already let this page read it. */
  async glance() {
    try {
      const { state } = await navigator.permissions.query({ name: /** @type {PermissionName} */ ("clipboard-read") });
      return state === "granted" ? await navigator.clipboard.readText() : "";
    } catch {
      return "";
    }
  }
}
