// @ts-check
// The player's files live in memory, and are copied to the browser's storage after every change.

/** Where `playerFolder` in src/platform/files/paths.cpp looks. */
const FOLDER = "/echoes";

/**
 * Loads the stored files, and gives the function that stores them again.
 * @param {{FS: any, IDBFS: any}} game
 * @param {() => void} onBlocked Called once, if the browser refuses.
 * @returns {Promise<() => void>}
 */
export async function openStorage({ FS, IDBFS }, onBlocked) {
  /** @type {(load: boolean) => Promise<boolean>} */
  const sync = (load) =>
    new Promise((resolve) => FS.syncfs(load, (/** @type {unknown} */ error) => resolve(!error))).catch(() => false);

  FS.mkdir(FOLDER);
  FS.mount(IDBFS, {}, FOLDER);
  if (!(await sync(true))) {
    onBlocked();
    // Storing now would replace files that could not be read.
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
      onBlocked();
    });
  };
}
