// @ts-check
// Notes that every tab can read and write at once, even one that is closing. They are kept in localStorage,
// which a browser may block or another game on the same site may fill, so no call here throws.

const PREFIX = "echoes:";

/** @type {<T>(use: (notes: Storage) => T, otherwise: T) => T} */
function withNotes(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

/** @param {string} name */
export const readNote = (name) => withNotes((notes) => notes.getItem(PREFIX + name), null);

/** @type {(name: string, text: string) => boolean} False if it was refused. */
export const writeNote = (name, text) =>
  withNotes((notes) => {
    notes.setItem(PREFIX + name, text);
    return true;
  }, false);

/** @param {string} name */
export const removeNote = (name) => withNotes((notes) => notes.removeItem(PREFIX + name), undefined);

/** @param {string} start Of their names. */
export const namesOfNotes = (start) =>
  withNotes((notes) => Object.keys(notes), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/**
 * Listens for another tab's changes to the notes whose names start so.
 * @param {string} start
 * @param {(text: string | null) => void} listener
 */
export function onNote(start, listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX + start)) listener(newValue);
  });
}
