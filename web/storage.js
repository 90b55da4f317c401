// @ts-check
// Joins the game to the browser's storage. It is the other half of src/storage/files/browser_database.cpp.
import { onNote, writeNote } from "./storage/board.js";
import { changesSince, store, uniqueText } from "./storage/database.js";
import { handOver, onHandover, takeOver } from "./storage/handover.js";
import { freeDeadLocks, lock, unlock } from "./storage/locks.js";
import { commitFrom, partsOf } from "./storage/messages.js";
import { commitOfOldFiles } from "./storage/release-1.0.js";

/** @typedef {import("./storage/database.js").Commit} Commit */
/** @typedef {import("./storage/database.js").FileNews} FileNews */
/**
 * The game sets these once it runs. Each is false if some write is failing.
 * @typedef {{followWrites?: () => boolean, storeNow?: () => boolean}} StoringGame
 */

/** A note that each tab rewrites when it has stored something. */
const BELL = "stored";
/** Firefox asks the player before it keeps a site's storage for good, so wait for something worth keeping. */
const WORTH_KEEPING = /^\/echoes\/(replays|levels)\//;

/** @type {(commit: Commit, version: string) => FileNews[]} What it leaves, with the version that each has. */
const filesOf = ({ changes }, version) =>
  changes.map(({ path, contents }) => ({ path, file: contents && { ...contents, version } }));

/** One tab's dealings with the database. */
class TabStorage {
  /** @type {StoringGame} */
  game = {};
  /** @type {Map<string, string>} The version of each file, as the game has been told of it. */
  known = new Map();
  /** @type {import("./storage/messages.js").News[]} */
  news = [];
  /** @type {Commit[]} */
  unanswered = [];
  /** The game has yet to take the news of a refusal. */
  refusing = false;
  handedOver = false;
  askedToPersist = false;
  /** Jobs take turns, so that the news is in order. */
  lastJob = Promise.resolve();

  async load() {
    await takeOver();
    const files = await this.readChanges();
    if (!files) return void this.news.push("blocked");
    const old = await commitOfOldFiles(files);
    if (!old) return;
    const verdict = await store(old);
    // With no room for a copy they are shown all the same, and the next start tries again.
    if (verdict === "full") this.news.push(...filesOf(old, "").filter(({ path }) => !this.known.has(path)));
    await this.readChanges();
  }

  /** Gives nothing if they cannot be read. */
  async readChanges() {
    const files = await changesSince(this.known).catch(() => undefined);
    this.learn(files ?? []);
    this.news = this.news.concat(files ?? []);
    return files;
  }

  /** @param {FileNews[]} files */
  learn(files) {
    for (const { path, file } of files) {
      if (file) this.known.set(path, file.version);
      else this.known.delete(path);
    }
  }

  /** @param {() => Promise<unknown>} job */
  inTurn(job) {
    this.lastJob = this.lastJob
      .then(job)
      // A hidden page has no frames in which the game could look for itself.
      .then(() => void this.game.followWrites?.())
      // Even if the game has crashed, what it sent before must be stored.
      .catch(console.error);
  }

  catchUp() {
    this.inTurn(() => takeOver().then(() => this.readChanges()));
  }

  /** @param {Commit} commit */
  send(commit) {
    if (this.refusing) return;
    this.unanswered.push(commit);
    if (document.hidden) this.handOver();
    this.inTurn(async () => this.unanswered.includes(commit) && this.answer(commit, await store(commit)));
  }

  /** @type {(commit: Commit, verdict: import("./storage/database.js").Verdict) => Promise<void>} */
  async answer(commit, verdict) {
    if (verdict === "stored") {
      this.unanswered.shift();
      this.news.push(verdict);
      this.learn(filesOf(commit, commit.version));
      if (commit.changes.length > 0) writeNote(BELL, uniqueText());
      if (commit.changes.some(({ path }) => WORTH_KEEPING.test(path))) this.askToPersist();
    } else {
      const blocked = verdict === "overtaken" && !(await this.readChanges());
      this.news.push(blocked ? "blocked" : verdict);
      this.unanswered = [];
      this.refusing = true;
    }
    if (this.handedOver) this.handOver();
  }

  askToPersist() {
    // Plain http has no such call.
    if (!this.askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.askedToPersist = true;
  }

  takeNews() {
    this.refusing = false;
    return this.news.splice(0);
  }

  handOver() {
    this.handedOver = this.unanswered.length > 0;
    return handOver(this.unanswered);
  }

  /** For a page that may get no other chance. False if something would be lost with it. */
  storeNow() {
    const succeeding = this.game.storeNow?.() ?? true;
    return this.handOver() && succeeding;
  }
}

/**
 * Reads the stored files, and gives the function that joins them to the game. It need not wait for the
 * download, and it does not fail: the game itself tells the player if storage is blocked.
 * @returns {Promise<(game: StoringGame) => void>}
 */
export async function openStorage() {
  const storage = new TabStorage();
  storage.inTurn(() => storage.load());
  onNote(BELL, () => storage.inTurn(() => storage.readChanges()));
  onHandover(() => storage.catchUp());
  // A phone may end a hidden page with no other event.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return void storage.storeNow();
    storage.catchUp();
    void freeDeadLocks();
  });
  addEventListener("pagehide", () => storage.storeNow());
  addEventListener("beforeunload", (event) => {
    if (storage.storeNow()) return;
    event.preventDefault();
    // Older browsers ask only if this is set.
    event.returnValue = true;
  });
  await Promise.all([storage.lastJob, freeDeadLocks()]);

  return (game) => {
    storage.game = Object.assign(game, {
      sendCommit: (/** @type {Uint8Array[]} */ parts) => storage.send(commitFrom(parts)),
      takeStorageNews: () => partsOf(storage.takeNews()),
      lockFile: (/** @type {string} */ path) => (lock(path) ? "locked" : ""),
      unlockFile: unlock,
    });
  };
}
