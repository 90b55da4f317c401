// @ts-check
import { showSheet } from "./sheet.js";

/** Empty in a frame: a link would open the frame without its site, or the site without the code. */
export function ownAddress() {
  return window === top ? location.origin + location.pathname : "";
}

/**
 * Gives the code of each `#level=CODE`, and takes it out of the address so that a reload does not open it again.
 * @param {(code: string) => void} take
 */
export function followLinks(take) {
  const follow = () => {
    const code = new URLSearchParams(location.hash.slice(1)).get("level");
    if (code === null) return;
    history.replaceState(null, "", location.pathname + location.search);
    take(code);
  };
  addEventListener("hashchange", follow);
  follow();
}

/**
 * Through the system's share sheet, or else with `copy`.
 * @type {(text: string, words: { title: string, share: string, copy: string, close: string }, copy: () => void) => Promise<void>}
 */
export async function share(text, words, copy) {
  const data = /^https?:/.test(text) ? { title: words.title, url: text } : { title: words.title, text };
  if (!navigator.canShare?.(data)) return copy();
  /** @param {unknown} error */
  const wasCancelled = (error) => error instanceof DOMException && error.name === "AbortError";
  const again = () => navigator.share(data).catch((error) => wasCancelled(error) || copy());
  try {
    await navigator.share(data);
  } catch (error) {
    if (wasCancelled(error)) return;
    showSheet({ title: words.title, text, buttons: [[words.share, again], [words.copy, copy]], close: words.close });
  }
}
