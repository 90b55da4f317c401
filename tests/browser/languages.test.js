// @ts-check
// The browser's language, a change of it, and letters that are fetched only when they are needed.
import assert from "node:assert/strict";
import { DESKTOP, scenario } from "./support/chromium.js";
import { strollCode } from "./support/levels.js";
import { until } from "./support/player.js";

/** @typedef {import("./support/chromium.js").Visit} Visit */

/** @param {Visit} visit */
const largeFontsKept = (visit) => visit.evaluate("caches.open('echoes letters').then((cache) => cache.keys()).then((keys) => keys.length)");

/** @param {Visit} visit */
async function goOffline(visit) {
  await visit.evaluate("navigator.serviceWorker.ready.then(() => {})");
  visit.site.online = false;
  await visit.page.context().setOffline(true);
}

scenario("it speaks the browser's language, and another as soon as that is chosen, offline too", { ...DESKTOP, locale: "ja-JP" }, async (visit) => {
  await visit.open();
  await visit.type("Enter");
  assert.equal((await visit.widget("options")).label, "オプション");
  await visit.photograph("title in Japanese");
  await goOffline(visit);

  await visit.click("options");
  await visit.type("Enter", "ArrowRight");
  await visit.sees("语言");
  await visit.stores("settings.toml", /zh-Hans/);
  await visit.open();
  await visit.type("Enter");
  assert.equal((await visit.widget("options")).label, "选项");
  assert.equal(await visit.evaluate("document.documentElement.lang"), "zh-Hans");
  assert.equal(await largeFontsKept(visit), 0);
});

scenario("the large font comes only for a letter that needs it, and then works offline", DESKTOP, async (visit) => {
  const name = "메아리";
  const widthOfName = async () => (await visit.look()).lines.find((line) => line.text === name)?.box.width ?? 0;
  // A letter is some 48 CSS pixels wide here, and the box that stands for a missing one half of that.
  const isDrawn = () => until("the name's letters", async () => (await widthOfName()) > 100);
  await visit.open();
  assert.equal(await largeFontsKept(visit), 0);

  await visit.open(`?first#level=${strollCode(name)}`);
  await isDrawn();
  assert.equal(await largeFontsKept(visit), 1);
  await goOffline(visit);
  await visit.open(`?again#level=${strollCode(name)}`);
  await isDrawn();
  await visit.photograph("a Korean name, offline");
});
