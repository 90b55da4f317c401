// @ts-check
// Release 1.0 kept its files in a database of Emscripten's. They are copied, and the old database is left as it
// is: a tab of 1.0 may still be open, and it wipes any file there that it does not know.
import { resultOf, uniqueText } from "./database.js";

/** @typedef {import("./database.js").Commit} Commit */
/** @typedef {import("./database.js").FileNews} FileNews */
/** @typedef {Record<string, {modified: number, version: string} | undefined>} Copied By path. */

const OLD_DATABASE = "/echoes";
const OLD_STORE = "FILE_DATA";
/** A file of the new database that says what has been copied. */
const COPIED = "/from-1.0/copied.json";
/** For files that both releases have changed. src/game/browser_storage.cpp merges them. */
const TO_MERGE = "/from-1.0";

async function readOldFiles() {
  const request = indexedDB.open(OLD_DATABASE);
  // There is none, and none must be made.
  request.onupgradeneeded = () => request.transaction?.abort();
  request.addEventListener("error", (event) => event.preventDefault());
  const database = await resultOf(request);
  try {
    const store = database.transaction(OLD_STORE).objectStore(OLD_STORE);
    /** @type {[IDBValidKey[], {timestamp: Date, contents?: ArrayLike<number>}[]]} */
    const [paths, entries] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    // A folder has no contents.
    return entries.flatMap(({ timestamp, contents }, index) =>
      contents ? [{ path: String(paths[index]), modified: Number(timestamp), bytes: new Uint8Array(contents) }] : [],
    );
  } finally {
    database.close();
  }
}

/**
 * The commit that brings over all that 1.0 has stored since the last such commit, if it has stored anything.
 * @param {FileNews[]} stored All that the new database holds.
 * @returns {Promise<Commit | undefined>}
 */
export async function commitOfOldFiles(stored) {
  const files = new Map(stored.map(({ path, file }) => [path, file]));
  const record = files.get(COPIED);
  /** @type {Copied} */
  const copied = record ? JSON.parse(new TextDecoder().decode(record.bytes)) : {};
  const version = uniqueText();
  /** @type {Commit["changes"]} */
  const changes = [];
  for (const { path, ...contents } of await readOldFiles().catch(() => [])) {
    if (copied[path]?.modified === contents.modified) continue;
    const untouched = files.get(path)?.version === copied[path]?.version;
    changes.push({ path: untouched ? path : TO_MERGE + path, contents });
    copied[path] = { modified: contents.modified, version };
  }
  if (changes.length === 0) return undefined;
  const bytes = new TextEncoder().encode(JSON.stringify(copied));
  changes.push({ path: COPIED, contents: { modified: Date.now(), bytes } });
  return { version, changes, expected: changes.map(({ path }) => ({ path, version: files.get(path)?.version ?? "" })) };
}
