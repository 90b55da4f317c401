// @ts-check
// A browser gives up a closing page's transactions. So a page that may be about to close leaves a note of the
// commits that it has not seen stored, and the next page to find the note stores them.
import { namesOfNotes, onNote, readNote, removeNote, writeNote } from "./board.js";
import { store, uniqueText } from "./database.js";

/** @typedef {import("./database.js").Commit} Commit */

const HANDOVER = "handover:";
/** More than this would not fit in localStorage. */
const MOST_BYTES = 2 << 20;
/** Time for a tab that was only hidden to finish for itself. */
const GRACE_MS = 500;

const ownNote = HANDOVER + uniqueText();

/** @type {(key: string, value: unknown) => unknown} */
const bytesToText = (_key, value) =>
  value instanceof Uint8Array ? Array.from(value, (byte) => String.fromCharCode(byte)).join("") : value;

/** @type {(key: string, value: string) => unknown} */
const textToBytes = (key, value) =>
  key === "bytes" ? Uint8Array.from(value, (letter) => letter.charCodeAt(0)) : value;

/**
 * Replaces this tab's note. False if the commits would be lost with the page.
 * @param {Commit[]} commits
 */
export function handOver(commits) {
  const changes = commits.flatMap((commit) => commit.changes);
  const size = changes.reduce((sum, { contents }) => sum + (contents?.bytes.length ?? 0), 0);
  removeNote(ownNote);
  return changes.length === 0 || (size <= MOST_BYTES && writeNote(ownNote, JSON.stringify(commits, bytesToText)));
}

/** @type {(note: string) => Commit[]} None if it is damaged, which must not keep the game from starting. */
function commitsIn(note) {
  try {
    return [...JSON.parse(note, textToBytes)];
  } catch {
    return [];
  }
}

/** Stores what other pages have left. A note stays for as long as there is no room for it. */
export async function takeOver() {
  for (const name of namesOfNotes(HANDOVER).filter((name) => name !== ownNote)) {
    const note = readNote(name);
    const verdicts = [];
    for (const commit of commitsIn(note ?? "[]")) verdicts.push(await store(commit));
    const refused = verdicts.includes("full") || verdicts.includes("blocked");
    if (!refused && readNote(name) === note) removeNote(name);
  }
}

/** @param {() => void} listener Called when another tab may have closed with commits to hand over. */
export function onHandover(listener) {
  onNote(HANDOVER, (text) => text !== null && setTimeout(listener, GRACE_MS));
}
