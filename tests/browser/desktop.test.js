// @ts-check
// The page with a keyboard and a mouse.
import assert from "node:assert/strict";
import { DESKTOP, scenario } from "./support/chromium.js";
import { strollCode } from "./support/levels.js";

scenario("a pasted level is cleared with keys, and only the game's keys are swallowed", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.open();
  assert.equal(await page.title(), "Echoes");
  await visit.photograph("desktop-title");
  await page.evaluate((code) => navigator.clipboard.writeText(code), strollCode());
  await visit.type("Control+KeyV");
  await visit.widget("play");
  await visit.type("Enter");
  await visit.titled(/^Stroll/);
  assert.deepEqual((await visit.look()).buttons, {});

  await page.evaluate("swallowed = []; addEventListener('keydown', e => e.defaultPrevented && swallowed.push(e.code))");
  await visit.type("ArrowDown", "Space", "F6", "KeyP", "Control+KeyR");
  assert.deepEqual(await page.evaluate("swallowed"), ["ArrowDown", "Space"]);

  await page.keyboard.down("ArrowRight");
  await visit.widget("play-again");
  await visit.stores("save.toml", /cleared = true/);
});

scenario("the editor's solver follows the drawing, and a saved level is stored", DESKTOP, async (visit) => {
  const { mouse } = visit.page;
  await visit.open();
  await visit.type("Enter");
  await visit.click("editor");
  await visit.titled(/Won with 0 casts/);
  // A wall three tiles high, across a new level's floor.
  await mouse.move(418, 376);
  await mouse.down();
  await mouse.move(418, 344);
  await mouse.up();
  await visit.titled(/Won with 1 cast/);
  await visit.photograph("desktop-editor");
  await visit.type("Control+KeyS");
  await visit.stores("levels/untitled.toml", /(#[.P]{19}#[.G]{8}#\n){3}/);
});

scenario("on a touch screen, only a mouse that is used takes over from fingers", { ...DESKTOP, hasTouch: true }, async (visit) => {
  await visit.page.addInitScript("matchMedia = () => ({ matches: false })");
  await visit.open();
  const rowHeight = async () => (await visit.widget("options")).box.height;
  await visit.tapAt({ x: 20, y: 20 });
  assert.ok((await rowHeight()) >= 44);
  await visit.evaluate(`for (const type of ["mouseenter", "mousemove", "mousedown", "mouseup"])
    canvas.dispatchEvent(new MouseEvent(type, { bubbles: true, clientX: 30, clientY: 30 }))`);
  assert.ok((await rowHeight()) >= 44);
  await visit.page.mouse.move(50, 50);
  await visit.waitFor("the mouse's rows", ({ widgets }) => widgets.every(({ box }) => box.height < 44));
});
