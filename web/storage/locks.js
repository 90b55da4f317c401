// @ts-check
// The locks that keep an editor's unsaved work from the other tabs. The game needs its answer at once, and on
// plain http too, so they are notes and not Web Locks. A tab that is killed leaves its notes behind. So each
// holds an empty database of its own open, which the browser lets another delete only once the tab is gone.
import { namesOfNotes, onNote, readNote, removeNote, writeNote } from "./board.js";
import { uniqueText } from "./database.js";

/** A lock's note holds the name of its tab. */
const LOCK = "lock:";
/** A tab's name is that of its database, and of a note that says there is one. */
const TAB = "echoes-tab-";
/** A browser gives no answer about a tab that is asleep. */
const PATIENCE_MS = 3000;

const thisTab = TAB + uniqueText();
/** @type {Set<string>} */
const held = new Set();
/** @type {IDBOpenDBRequest | undefined} */
let signOfLife;
/** @type {Map<string, Promise<unknown>>} */
const watched = new Map();

/** @param {string} name */
const isAnothers = (name) => (readNote(name) ?? thisTab) !== thisTab;
/** @param {string} tab */
const locksOf = (tab) => namesOfNotes(LOCK).filter((name) => readNote(name) === tab);

async function showLife() {
  if (signOfLife || !writeNote(thisTab, "")) return;
  const request = (signOfLife = indexedDB.open(thisTab));
  request.onsuccess = () => (request.result.onclose = () => (signOfLife = undefined));
}

/** @param {string} name */
function show(name) {
  // Where storage is blocked, there is no work to guard.
  showLife().catch(() => {});
  if (!isAnothers(name)) writeNote(name, thisTab);
}

/** @param {string} name */
function withdraw(name) {
  if (!isAnothers(name)) removeNote(name);
}

/** @param {string} path */
export function lock(path) {
  const name = LOCK + path;
  if (held.has(name) || isAnothers(name)) return false;
  held.add(name);
  show(name);
  return true;
}

/** @param {string} path */
export function unlock(path) {
  held.delete(LOCK + path);
  withdraw(LOCK + path);
}

/** @param {string} tab Its notes are removed once it is gone. The promise is for the first look. */
function watch(tab) {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    const request = indexedDB.deleteDatabase(tab);
    request.onblocked = request.onerror = resolve;
    request.onsuccess = (event) => {
      [...locksOf(tab), tab].forEach(removeNote);
      watched.delete(tab);
      resolve(event);
    };
  }).catch(() => {});
}

/** Frees the locks of the tabs that are gone. It takes no time if no other tab holds one. */
export async function freeDeadLocks() {
  const tabs = namesOfNotes(TAB).filter((tab) => tab !== thisTab);
  for (const tab of tabs) watched.set(tab, watched.get(tab) ?? watch(tab));
  await Promise.all(tabs.filter((tab) => locksOf(tab).length > 0).map((tab) => watched.get(tab)));
}

// Safari closes the databases of a tab in the background, which is then taken for gone.
onNote(thisTab, () => {
  signOfLife = undefined;
  held.forEach(show);
});
addEventListener("pageshow", () => held.forEach(show));
addEventListener("pagehide", () => held.forEach(withdraw));
