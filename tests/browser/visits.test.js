// @ts-check
// The main visit, on each shape of phone and in each browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { handheld, scenario } from "./support/chromium.js";
import { mainVisit } from "./support/main-visit.js";
import { Player } from "./support/player.js";
import { Site } from "./support/site.js";
import { launchFirefox, launchWebKit } from "./support/webdriver.js";

for (const [width, height, density] of [[844, 390, 1], [667, 375, 2], [390, 844, 1]]) {
  const size = `${width}x${height}`;
  scenario(`a first visit by touch, in Chromium at ${size}`, handheld(width, height, density), (visit) =>
    mainVisit(visit, size),
  );
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`a first visit by touch, in ${name}`, { timeout: 600_000 }, async (context) => {
    const site = await Site.open();
    context.after(() => site.close());
    const { tab, close } = await launch({ width: 844, height: 390 });
    context.after(close);
    const player = new Player(tab, site.address);
    await mainVisit(player, name).catch(async (error) => {
      await player.photograph(`failed ${name}`);
      throw error;
    });
    assert.equal(await player.evaluate("document.querySelector('#cover').hidden"), true);
  });
}
