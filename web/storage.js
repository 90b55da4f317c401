// @ts-check
// The player's files live in memory, and are copied to the browser's storage after every change.

/** Where `playerFolder` in src/storage/files/file_system.cpp looks. */
const FOLDER = "/echoes";
const BLOCKED = "This browser is not letting Echoes save, so progress lasts only until you leave the page.";
const SECOND_TAB = "Echoes is open in another tab, so this one will not save. Close the other, then reload.";
/** Long enough for the page before a reload to let go. */
const LOCK_WAIT_MS = 2000;

/**
 * Storing replaces the whole folder, so only the first tab may do it. The lock lasts as long as the page.
 * @returns {Promise<boolean>}
 */
function isFirstTab() {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    navigator.locks
      .request(FOLDER, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, () => new Promise(() => resolve(true)))
      .catch((error) => resolve(error.name === "SecurityError"));
  });
}

/**
 * Loads the stored files, and gives the function that stores them again.
 * @param {{FS: any, IDBFS: any}} game
 * @param {(message: string) => void} warn Called once, if files cannot be stored.
 * @returns {Promise<() => void>}
 */
export async function openStorage({ FS, IDBFS }, warn) {
  /** @type {(load: boolean) => Promise<boolean>} */
  const sync = (load) =>
    new Promise((resolve) => FS.syncfs(load, (/** @type {unknown} */ error) => resolve(!error))).catch(() => false);

  FS.mkdir(FOLDER);
  FS.mount(IDBFS, {}, FOLDER);
  const first = await isFirstTab();
  const loaded = await sync(true);
  if (!first || !loaded) {
    warn(loaded ? SECOND_TAB : BLOCKED);
    // Storing now would replace files that this page has not seen.
    return () => {};
  }

  let queue = Promise.resolve();
  let waiting = false;
  let told = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queue = queue.then(async () => {
      waiting = false;
      if ((await sync(false)) || told) return;
      told = true;
      warn(BLOCKED);
    });
  };
}
