// @ts-check
// Installing, playing with no network, new releases, and places that have no service worker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { PHONE, scenario } from "./support/chromium.js";
import { strollCode } from "./support/levels.js";
import { until } from "./support/player.js";
import { inCheckout } from "./support/site.js";

/** @typedef {import("./support/chromium.js").Visit} Visit */

const work = mkdtempSync(join(tmpdir(), "echoes-releases-"));
after(() => rmSync(work, { recursive: true }));

/** @param {string} site */
const releaseIn = (site) => String(readdirSync(site).find((name) => name.startsWith("release-")));

/** A site with the same game, and one more comment in its script. @param {string} name */
function anotherRelease(name) {
  const current = inCheckout("dist/web");
  for (const file of ["echoes.js", "echoes.wasm"]) copyFileSync(join(current, releaseIn(current), file), join(work, file));
  cpSync(inCheckout("build/web/resources"), join(work, "resources"), { recursive: true });
  appendFileSync(join(work, "echoes.js"), `\n// ${name}\n`);
  execFileSync(inCheckout("tools/dist/page"), [work, join(work, name)]);
  return join(work, name);
}

/** @param {Visit} visit */
const runningRelease = (visit) => visit.evaluate("document.querySelector('script').src.split('/').at(-2)");

/** Has the browser look for a new release, and tells how that ended. @param {Visit} visit */
const update = (visit) =>
  visit.evaluate(`(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  })()`);

/** @param {Visit} visit */
async function install(visit) {
  await visit.open();
  await visit.evaluate("navigator.serviceWorker.ready.then(() => {})");
}

/** @param {Visit} visit */
async function clearStroll(visit) {
  await visit.tap("play");
  await visit.hold("right");
  await visit.widget("play-again");
  await visit.hold();
}

scenario("it can be installed, and then plays a link and saves with no network", PHONE, async (visit) => {
  await install(visit);
  const { installabilityErrors } = await visit.tools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  visit.site.online = false;
  await visit.page.context().setOffline(true);
  await visit.open(`?from=chat#level=${strollCode()}`);
  await clearStroll(visit);
  await visit.stores("save.toml", /cleared = true/);
});

scenario("a new release comes whole, at the next start, and never in mid-level", PHONE, async (visit) => {
  await install(visit);
  const first = await runningRelease(visit);
  await visit.open(`#level=${strollCode()}`);
  await visit.tap("play");
  await visit.titled(/^Stroll/);

  visit.site.folder = anotherRelease("second");
  const second = releaseIn(visit.site.folder);
  visit.site.pages[`${second}/keys.js`] = "// Not yet uploaded.";
  assert.equal(await update(visit), "redundant");
  const other = await visit.anotherTab();
  await other.open();
  assert.equal(await runningRelease(other), first);
  await other.page.close();

  visit.site.pages = {};
  await until("the whole release to be kept", async () => (await update(visit)) === "activated");
  await visit.page.bringToFront();
  assert.equal(await runningRelease(visit), first);
  await visit.titled(/^Stroll/);

  visit.site.online = false;
  await visit.open();
  assert.notEqual(second, first);
  assert.equal(await runningRelease(visit), second);
  visit.errors.splice(0, Infinity, ...visit.errors.filter((error) => !/integrity/.test(error)));
});

scenario("it plays and saves without all that Safari 15 and plain http lack", PHONE, async (visit) => {
  await visit.page.addInitScript(`
    for (const name of ["serviceWorker", "locks", "storage", "clipboard", "share"]) delete Navigator.prototype[name];
    for (const name of ["BroadcastChannel", "structuredClone", "requestIdleCallback"]) delete window[name];
    delete AbortSignal.timeout;
    delete Crypto.prototype.randomUUID;`);
  await visit.open(`#level=${strollCode()}`);
  await clearStroll(visit);
  await visit.stores("save.toml", /cleared = true/);
});

scenario("it starts in another site's frame, where a service worker is refused", PHONE, async (visit) => {
  visit.site.pages["host.html"] =
    `<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width"><body style="margin: 0">` +
    `<iframe src="${visit.site.address}" style="border: 0; width: 844px; height: 390px"></iframe>`;
  await visit.page.goto(`http://localhost:${visit.site.port}/echoes/host.html`);
  const frame = await until("the frame", () => visit.page.frame({ url: visit.site.address }));
  /** @param {string} widget */
  const showsWidget = (widget) =>
    frame.evaluate(`window.echoes?.inspectScreen().then((screen) => screen.widgets.some(({ name }) => name === "${widget}"))`);
  await until("the title's menu", async () => {
    const shown = await showsWidget("options");
    if (!shown) await visit.tapAt({ x: 20, y: 20 });
    return shown;
  });
  await assert.rejects(frame.evaluate("navigator.serviceWorker.getRegistrations()"), /denied/);
});

scenario("a download that fails says so", PHONE, async (visit) => {
  await visit.page.route("**/echoes.wasm", (route) => route.abort());
  await visit.page.goto(visit.site.address);
  await visit.page.getByText("Check your connection").waitFor();
  visit.errors.length = 0;
});
