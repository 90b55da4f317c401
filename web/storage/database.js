// @ts-check
// The player's files in IndexedDB. src/storage/files/database.hpp says what a commit is.

/** @typedef {{modified: number, bytes: Uint8Array}} Contents */
/** @typedef {Contents & {version: string}} StoredFile */
/** @typedef {{path: string, version: string}} Version It is "" where there is no file. */
/** @typedef {{version: string, expected: Version[], changes: {path: string, contents?: Contents}[]}} Commit */
/** @typedef {"stored" | "overtaken" | "full" | "blocked"} Verdict */
/** @typedef {{path: string, file?: StoredFile}} FileNews */

const NAME = "echoes-files";
// Two stores by path, so that a tab can learn what has changed without reading every file.
const VERSIONS = "versions";
const CONTENTS = "contents";

/** @type {IDBDatabase | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(VERSIONS, { keyPath: "path" });
    request.result.createObjectStore(CONTENTS);
  };
  const database = await resultOf(request);
  // A later release, or a player who clears the site's data, must not have to wait for this tab.
  database.onversionchange = () => database.close();
  return database;
}

/** @param {unknown} error */
const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/**
 * Gives the work's result once the browser has flushed it to the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(versions: IDBObjectStore, contents: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  async function attempt() {
    connection ??= await connect();
    const transaction = connection.transaction([VERSIONS, CONTENTS], mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const result = work(transaction.objectStore(VERSIONS), transaction.objectStore(CONTENTS));
    // Half of a commit must not be stored. It throws if the transaction has ended already.
    result.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([result, ended]))[0];
  }
  return attempt().catch((error) => {
    if (isFull(error)) throw error;
    // Safari drops the connection of a tab in the background.
    connection?.close();
    connection = undefined;
    return attempt();
  });
}

/**
 * It may be given the same commit twice.
 * @param {Commit} commit
 * @returns {Promise<Verdict>}
 */
export function store({ version, expected, changes }) {
  return transact("readwrite", async (versions, allContents) => {
    /** @type {(Version | undefined)[]} */
    const found = await Promise.all(expected.map(({ path }) => resultOf(versions.get(path))));
    if (found.some((file) => file?.version === version)) return "stored";
    if (expected.some((file, index) => file.version !== (found[index]?.version ?? ""))) return "overtaken";
    for (const { path, contents } of changes) {
      if (contents) {
        versions.put({ path, version });
        allContents.put(contents, path);
      } else {
        versions.delete(path);
        allContents.delete(path);
      }
    }
    return "stored";
  }).catch((error) => (isFull(error) ? "full" : "blocked"));
}

/**
 * Every file that is not as `known` has it, with those that are gone. It rejects if storage is blocked.
 * @param {Map<string, string>} known Versions, by path.
 * @returns {Promise<FileNews[]>}
 */
export function changesSince(known) {
  return transact("readonly", async (versions, allContents) => {
    /** @type {Version[]} */
    const all = await resultOf(versions.getAll());
    const there = new Set(all.map(({ path }) => path));
    const gone = [...known.keys()].filter((path) => !there.has(path)).map((path) => ({ path }));
    const changed = all
      .filter(({ path, version }) => known.get(path) !== version)
      .map(async ({ path, version }) => {
        /** @type {Contents} */
        const contents = await resultOf(allContents.get(path));
        return { path, file: { ...contents, version } };
      });
    return [...gone, ...(await Promise.all(changed))];
  });
}

/** A text that no other call gives, in any tab. */
export const uniqueText = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
