// @ts-check
// Nothing that a player does is lost, and nothing is called saved until it is.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { textOf, until } from "./support/player.js";
import { inCheckout } from "./support/site.js";
import { DESKTOP, scenario } from "./support/chromium.js";

/** @typedef {import("./support/chromium.js").Visit} Visit */

/** Quicker to draw, where the editor is not needed. */
const SMALL = { viewport: { width: 480, height: 270 } };
const WORK_WAITS = "Unsaved work is waiting";
const HAS_LOCK = "Object.keys(localStorage).some((key) => key.endsWith('.draft.lock'))";

/** @type {(visit: Visit, ...names: string[]) => Promise<void>} Opens the game, and clicks on from its title. */
async function openAndClick(visit, ...names) {
  await visit.open();
  await visit.type("Enter");
  await visit.click(...names);
}

/** @type {(visit: Visit, name: string) => Promise<void>} In the editor. It leaves the field in mid-word. */
async function typeName(visit, name) {
  await visit.widget("Brush");
  await visit.type("F2", "Control+KeyA");
  await visit.page.keyboard.type(name);
}

/** @param {Visit} visit Gives the list that each question on leaving is added to. The player leaves anyway. */
function questionsTo({ page }) {
  /** @type {string[]} */
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    void dialog.accept();
  });
  return questions;
}

/** @param {Visit} visit Gives a tab on the game's site with no game in it. */
async function plainTab(visit) {
  visit.site.pages["plain.html"] = '<link rel="icon" href="data:,">';
  const tab = await visit.anotherTab();
  await tab.page.goto(`${visit.address}plain.html`);
  return tab;
}

/** @param {Visit} visit Keeps the database from answering, as a slow disk would, until the result is called. */
async function stallDatabase(visit) {
  const tab = await plainTab(visit);
  await tab.evaluate(`new Promise((resolve) => {
    indexedDB.open("echoes-files").onsuccess = ({ target }) => {
      const versions = target.result.transaction("versions", "readwrite").objectStore("versions");
      const keepBusy = () => (versions.get("").onsuccess = keepBusy);
      keepBusy();
      versions.get("").onsuccess = () => resolve();
    };
  })`);
  return () => tab.page.close();
}

scenario("two tabs that change their options at the same moment both save, though one is hidden", SMALL, async (visit) => {
  const other = await visit.anotherTab();
  for (const tab of [visit, other]) await openAndClick(tab, "options");
  const release = await stallDatabase(visit);
  await visit.click("timer");
  await other.click("assists", "harmless-spikes");
  assert.equal((await visit.widget("back")).tip, "Saving…");
  // A hidden tab gets no frames. Playwright keeps every tab shown.
  await other.evaluate(`requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
  await release();
  await visit.stores("settings.toml", /timer = true[^]*harmless_spikes = true/);
  assert.equal((await visit.widget("back")).tip, "Every change is kept.");
});

scenario("with no Web Locks two editors both save, and a killed one's work is offered", DESKTOP, async (visit) => {
  await visit.page.context().addInitScript("delete Navigator.prototype.locks; delete Navigator.prototype.storage");
  // A tab that is killed hears nothing of it, and leaves its lock behind.
  await visit.page.addInitScript("addEventListener('pagehide', (event) => event.stopImmediatePropagation())");
  await openAndClick(visit, "editor");
  await typeName(visit, "First");
  await until("a draft to be locked", () => visit.evaluate(HAS_LOCK));
  await visit.waitFor("the draft to be stored", (screen) => screen.saved);

  const other = await visit.anotherTab();
  await openAndClick(other, "editor");
  // The first tab's draft would have led to the list of recovered work.
  await typeName(other, "Second");
  await other.type("Control+KeyS");
  await other.sees("Saved levels/second.toml");
  await visit.type("Control+KeyS");
  await visit.sees("Saved levels/first.toml");
  await other.type("Control+KeyO");
  await other.sees(/First.*Second/);
  await other.page.close();

  await typeName(visit, "Third");
  await visit.page.goto("about:blank");
  assert.ok(await (await plainTab(visit)).evaluate(HAS_LOCK));
  await visit.open();
  await visit.sees(WORK_WAITS);
});

scenario("a reload or a close in mid-edit loses nothing, and asks nothing", DESKTOP, async (visit) => {
  const questions = questionsTo(visit);
  await openAndClick(visit, "editor");
  await typeName(visit, "Half a na");
  await visit.page.reload();
  await visit.started();
  await visit.sees(WORK_WAITS);
  await visit.type("Enter");
  await visit.click("editor", "card.0", "keep");

  // The tab closes in the middle of a stroke, which the database is too slow to have taken.
  const release = await stallDatabase(visit);
  await visit.page.mouse.move(300, 260);
  await visit.page.mouse.down();
  await Promise.all([visit.page.waitForEvent("close"), visit.page.close({ runBeforeUnload: true })]);
  const later = await visit.anotherTab();
  await release();
  await openAndClick(later, "editor", "card.0", "keep");
  // As Safari does to a tab in the background.
  await later.evaluate(`{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, given);
    };
  }`);
  await later.type("Control+KeyS");
  await later.sees("Saved levels/half-a-na.toml");
  assert.match(await later.stored("levels/half-a-na.toml"), /^#\.+#\.+#$/m);
  assert.deepEqual(questions, []);

  await later.type("Control+KeyO");
  assert.doesNotMatch(textOf(await later.sees("Your levels")), /Recovered/);
  await later.click("card.1");
  await later.titled(/^half-a-na\.toml/);
  assert.doesNotMatch(textOf(await later.look()), /Work recovered/);
});

scenario("full storage is told and asked about, and all is stored once there is room", DESKTOP, async (visit) => {
  const origin = new URL(visit.address).origin;
  await visit.tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await openAndClick(visit, "editor");
  await visit.evaluate("asked = 0; navigator.storage.persist = async () => ++asked");
  await visit.type("Control+KeyS");
  await visit.sees("cannot write levels/untitled.toml: the browser's storage is full");
  await visit.photograph("storage-full");
  assert.doesNotMatch(textOf(await visit.look()), /Saved|\/echoes/);

  const question = visit.page.waitForEvent("dialog");
  await visit.page.close({ runBeforeUnload: true });
  await (await question).dismiss();
  await visit.tools.send("Storage.overrideQuotaForOrigin", { origin });
  await visit.sees("Saved levels/untitled.toml");
  assert.match(await visit.stored("levels/untitled.toml"), /^map = /m);
  assert.equal(await visit.evaluate("asked"), 1, "it asks for lasting storage once it has a level to keep");
});

scenario("with storage blocked the game says so, plays on, and calls nothing saved", SMALL, async (visit) => {
  await visit.page.addInitScript(`for (const name of ["indexedDB", "localStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  }`);
  const questions = questionsTo(visit);
  await visit.open();
  await visit.sees("This browser is blocking");
  await visit.photograph("storage-blocked");
  await visit.type("Enter");
  await visit.click("options", "timer");
  await visit.sees("Your options cannot be saved");
  assert.match((await visit.widget("back")).tip, /not saved yet/);
  await visit.page.reload();
  assert.deepEqual(questions, ["beforeunload"]);
});

/** @type {(tab: Visit, files: Record<string, string>) => Promise<unknown>} As release 1.0 did, which never lets go. */
const storeAsOldRelease = (tab, files) =>
  tab.evaluate(`new Promise((resolve) => {
    navigator.locks.request("/echoes", () => new Promise(() => {}));
    const request = indexedDB.open("/echoes", 21);
    request.onupgradeneeded = () => request.result.createObjectStore("FILE_DATA").createIndex("timestamp", "timestamp");
    request.onsuccess = () => {
      const store = request.result.transaction("FILE_DATA", "readwrite").objectStore("FILE_DATA");
      const timestamp = new Date();
      for (const folder of ["levels", "replays"]) store.put({ timestamp, mode: 0o40777 }, "/echoes/" + folder);
      for (const [name, text] of Object.entries(${JSON.stringify(files)})) {
        store.put({ timestamp, mode: 0o100666, contents: new Int8Array(new TextEncoder().encode(text)) }, "/echoes/" + name);
      }
      store.transaction.oncomplete = resolve;
    };
  })`);

scenario("all that release 1.0 stored opens, and so does what a tab of it saves later", SMALL, async (visit) => {
  /** @type {(path: string) => string} */
  const fixture = (path) => inCheckout(`tests/fixtures/${path}`);
  const names = ["save.toml"].concat(
    ...["levels", "replays"].map((folder) => readdirSync(fixture(`1.0-home/${folder}`)).map((name) => `${folder}/${name}`)),
  );
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(fixture(`1.0-home/${name}`), "utf8")]));
  const oldTab = await plainTab(visit);
  await storeAsOldRelease(oldTab, { ...files, "settings.toml": "# Zoë's\ntimer = true\n" });

  await visit.open();
  for (const name of names) assert.equal(await visit.stored(name), files[name]);
  await visit.type("Enter");
  await visit.click("options", "assists", "harmless-spikes");
  await visit.stores("settings.toml", /# Zoë's\ntimer = true[^]*harmless_spikes = true/);
  await visit.click("back", "continue");
  await visit.type("Enter", "Enter");
  await visit.stores("save.toml", /current = "wake"/);

  await storeAsOldRelease(oldTab, { "save.toml": readFileSync(fixture("1.0/save.toml"), "utf8") });
  await visit.open();
  const save = await visit.stores("save.toml", /steps = 618/);
  assert.match(save, /steps = 199/);
});
