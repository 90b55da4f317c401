// @ts-check
// Links, the clipboard, downloads, the picker and drops, as far as they are the page's.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { DESKTOP, PHONE, Visit, scenario } from "./support/chromium.js";
import { strollCode } from "./support/levels.js";
import { until } from "./support/player.js";
import { Site, inCheckout } from "./support/site.js";

/** @type {(visit: Visit, choose: () => Promise<void>) => Promise<{name: string, mimeType: string, buffer: Buffer}>} */
async function downloadBy(visit, choose) {
  const [download] = await Promise.all([visit.page.waitForEvent("download"), choose()]);
  return { name: download.suggestedFilename(), mimeType: "", buffer: await readFile(await download.path()) };
}

/** @type {(visit: Visit, text: string) => Promise<void>} */
const copy = (visit, text) => visit.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);

scenario("a link is kept, shared and backed up by touch, and restored in another browser", PHONE, async (visit) => {
  const code = strollCode();
  // A share sheet that, as Safari's may, refuses the first call.
  await visit.page.addInitScript(`window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      if (shared.push(data) === 1 || !navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
    };`);
  await visit.open(`#level=${code}`);
  await visit.sees("by A. Maker");
  assert.equal(visit.page.url(), visit.address);
  await visit.tap("keep", "card.1", "file", "share");
  await visit.page.locator("#sheet").waitFor();
  await visit.photograph("share-sheet");
  await visit.page.getByRole("button", { name: "Share" }).tap();
  const link = { title: "Stroll", url: `${visit.address}#level=${code}` };
  assert.deepEqual(await visit.evaluate("shared"), [link, link]);
  const level = await downloadBy(visit, () => visit.tap("download"));
  assert.match(level.buffer.toString(), /name = "Stroll"/);

  await visit.tap("back", "back", "leave");
  await visit.sees("Go to…");
  await visit.tap("leave", "options", "files");
  const backup = await downloadBy(visit, () => visit.tap("back-up"));
  assert.match(backup.name, /^echoes-backup-\d{4}-\d\d-\d\d\.zip$/);

  const profile = await visit.page.context().browser()?.newContext(PHONE);
  assert.ok(profile);
  await visit.page.close();
  const other = await Visit.inNewTab(profile, visit.site, visit.errors);
  await other.open();
  await other.tapAt({ x: 400, y: 200 });
  await other.tap("options", "files");
  const [picker] = await Promise.all([other.page.waitForEvent("filechooser"), other.tap("restore-zip")]);
  await picker.setFiles({ ...backup, mimeType: "application/zip" });
  await other.tap("restore");
  await other.sees("1 level was added.");
  assert.equal(await other.stored(`levels/${level.name}`), level.buffer.toString());
});

scenario("Paste takes what is on the clipboard now, and links and drops come at any time", DESKTOP, async (visit) => {
  await visit.open();
  await visit.type("Enter");
  await visit.click("share-code", "paste");
  await visit.page.locator("#sheet").waitFor();
  await visit.photograph("paste-sheet");
  await visit.page.keyboard.press("Escape");
  await visit.sees("A share code is a whole level");
  await visit.click("paste");
  await visit.page.locator("#sheet").waitFor();
  await visit.page.keyboard.type(`see ${strollCode("Typed")}\n`);
  await visit.sees("Typed");
  await visit.click("back");

  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await copy(visit, strollCode("Pasted"));
  await visit.type("Control+v");
  await visit.sees("Pasted");
  await visit.click("back");
  await copy(visit, `${visit.address}#level=${strollCode("Newer")}`);
  await visit.click("share-code");
  await visit.sees("Newer");
  await visit.click("play");
  await visit.titled(/Newer/);

  await visit.evaluate(`location.hash = "level=${strollCode().slice(0, 60)}"`);
  await visit.sees("cut short");
  await visit.click("back");
  await visit.evaluate(String.raw`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["P.G\n###\n"], "<b>é.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }`);
  await visit.click("keep");
  await visit.stores("levels/_b_é.txt", /^P\.G/);
  await visit.click("resume");
  await visit.titled(/Newer/);
});

scenario("in another site's frame, Share copies the bare code", DESKTOP, async (visit) => {
  const code = strollCode();
  const host = await Site.open();
  host.pages["index.html"] = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="${visit.address}#level=${code}" style="border: 0; width: 100vw; height: 99vh"></iframe>`;
  await visit.page.context().grantPermissions(["clipboard-read"], { origin: new URL(host.address).origin });
  await visit.page.goto(host.address).finally(() => host.close());
  const frame = await until("the frame", () => visit.page.frames()[1]);
  visit.tab.evaluate = (expression) => frame.evaluate(expression);
  await until("the game", () => frame.evaluate("'echoes' in window").catch(() => false));
  await visit.click("keep", "card.1", "file", "share");
  await visit.sees("Share code copied");
  assert.equal(await visit.page.evaluate("navigator.clipboard.readText()"), code);
});

scenario("a dropped pack is stored, and opens with its story and its own translation", DESKTOP, async (visit) => {
  const zip = [...(await readFile(inCheckout("tests/fixtures/2.0/pack.zip")))];
  await visit.open();
  await visit.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(${JSON.stringify(zip)})], "pack.zip"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }`);
  await visit.click("add");
  await visit.stores("levels/hill/act.toml", /The Hill/);
  await visit.sees("There was a hill.");
  await until("the level's English name", async () => {
    await visit.type("Enter");
    return (await visit.look()).lines.some((line) => line.text === "Slope");
  });
});
