// @ts-check
// Plays dist/web as a player would. tools/dist/check-web runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Visit, closeBrowser, inCheckout } from "./visit.js";

const DESKTOP = { viewport: { width: 960, height: 600 } };
const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const CODE = readFileSync(inCheckout("tests/fixtures/1.0/share-code.txt"), "utf8").trim();
/** @type {Record<string, string>} */
const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", jump: "KeyZ", cast: "KeyX" };

/**
 * A level's solution, as the actions to hold and for how many steps.
 * @type {(level: string) => {actions: string[], steps: number}[]}
 */
function solutionOf(level) {
  const replay = execFileSync(process.env.ECHOES ?? "echoes", ["run", level, "--record", "-"], { encoding: "utf8" });
  return [...replay.matchAll(/^(?:hold|wait|press)([a-z ]*?)(?: for (\d+))?$/gm)].map(([, actions, steps]) => ({
    actions: actions.split(" ").filter(Boolean),
    steps: Number(steps ?? 1),
  }));
}

/** @type {(visit: Visit, level: string, hold: (actions: string[]) => Promise<unknown>) => Promise<void>} */
async function clear(visit, level, hold) {
  for (const { actions, steps } of solutionOf(level)) {
    await hold(actions);
    await visit.frames(steps);
  }
  await hold([]);
  await visit.seconds(3);
}

/** @param {Visit} visit */
function keyboardOf({ page }) {
  /** @type {string[]} */
  let held = [];
  return async (/** @type {string[]} */ actions) => {
    for (const action of held) if (!actions.includes(action)) await page.keyboard.up(KEYS[action]);
    for (const action of actions) if (!held.includes(action)) await page.keyboard.down(KEYS[action]);
    held = actions;
  };
}

/** @param {Visit} visit */
async function thumbsOf({ page }) {
  const screen = await page.context().newCDPSession(page);
  /** @type {string[]} */
  let held = [];
  /** @type {(type: "touchStart" | "touchEnd", action: string) => Promise<unknown>} */
  async function touch(type, action) {
    const box = await page.locator(`[data-action=${action}]`).boundingBox();
    assert.ok(box, `there is a button for ${action}`);
    const finger = { id: Object.keys(KEYS).indexOf(action), x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints: [finger] });
  }
  return async (/** @type {string[]} */ actions) => {
    for (const action of held) if (!actions.includes(action)) await touch("touchEnd", action);
    for (const action of actions) if (!held.includes(action)) await touch("touchStart", action);
    held = actions;
  };
}

/** @type {(visit: Visit, name: string, pattern: RegExp) => Promise<void>} Storing takes real time. */
async function assertStored(visit, name, pattern) {
  for (let tries = 0; tries < 100 && !pattern.test(await visit.stored(name)); ++tries) {
    await visit.page.waitForTimeout(200);
  }
  assert.match(await visit.stored(name), pattern);
}

/** @type {(name: string, device: object, play: (visit: Visit) => Promise<void>) => void} */
function scenario(name, device, play) {
  test(name, async () => {
    const visit = await Visit.on(device);
    try {
      await play(visit);
      assert.deepEqual(visit.errors, []);
    } finally {
      await visit.page.context().close();
    }
  });
}

after(closeBrowser);

scenario("a level is cleared with keys, and is still cleared after a reload", DESKTOP, async (visit) => {
  await visit.open();
  assert.equal(await visit.page.title(), "Echoes");
  await visit.photograph("desktop-title");
  await visit.press("Enter");
  await visit.page.waitForFunction("loudest > 0.001", undefined, { polling: 100 });
  // Begin, show the act's whole story, and go on.
  await visit.press("Enter", "Enter", "Enter");
  assert.equal(await visit.page.title(), "Wake - Echoes");
  await clear(visit, "wake", keyboardOf(visit));
  await visit.photograph("desktop-cleared");
  await assertStored(visit, "save.toml", /"wake"\]\ncleared = true/);

  await visit.open();
  await visit.press("Enter", "Enter");
  assert.equal(await visit.page.title(), "First Echo - Echoes");
});

scenario("a link opens its level, which thumbs can clear", PHONE, async (visit) => {
  await visit.open(`#level=${CODE}`);
  assert.equal(await visit.page.title(), "Keepsake - Echoes");
  await visit.photograph("phone-play");
  await clear(visit, inCheckout("tests/fixtures/1.0/level.toml"), await thumbsOf(visit));
  await visit.photograph("phone-cleared");
  await assertStored(visit, "save.toml", /cleared = true/);
});

scenario("a tap chooses from a menu, and a phone can paste a code", PHONE, async (visit) => {
  await visit.open();
  await visit.photograph("phone-title");
  visit.page.on("dialog", (question) => question.accept(CODE));
  await visit.page.touchscreen.tap(422, 200);
  await visit.seconds(1);
  // "Share code", on the title.
  await visit.page.touchscreen.tap(474, 308);
  await visit.seconds(1);
  for (const step of ["paste", "play"]) {
    await visit.photograph(`phone-${step}-code`);
    await visit.page.tap("[data-action=jump]");
    await visit.seconds(1);
  }
  assert.equal(await visit.page.title(), "Keepsake - Echoes");
  await visit.page.setViewportSize({ width: 390, height: 844 });
  await visit.page.waitForTimeout(500);
  await visit.seconds(1);
  await visit.photograph("phone-upright");
});

scenario("Ctrl+V pastes a code, and only the game's keys are swallowed", DESKTOP, async (visit) => {
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.open();
  await visit.page.evaluate((code) => navigator.clipboard.writeText(code), CODE);
  await visit.press("Control+KeyV", "Enter");
  await visit.seconds(1);
  assert.equal(await visit.page.title(), "Keepsake - Echoes");

  await visit.page.evaluate("swallowed = []; addEventListener('keydown', e => e.defaultPrevented && swallowed.push(e.code))");
  for (const key of ["ArrowDown", "Space", "F6", "KeyP", "Control+KeyR"]) await visit.page.keyboard.press(key);
  assert.deepEqual(await visit.page.evaluate("swallowed"), ["ArrowDown", "Space"]);
});

scenario("a pad begins the game", DESKTOP, async (visit) => {
  await visit.page.addInitScript(`
    pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
    navigator.getGamepads = () => [pad];`);
  await visit.open();
  for (let change = 1; change <= 8; ++change) {
    await visit.page.evaluate(`pad.buttons[0] = { pressed: ${change % 2 === 1}, value: ${change % 2} }; ++pad.timestamp`);
    await visit.seconds(0.4);
  }
  assert.equal(await visit.page.title(), "Wake - Echoes");
});

scenario("the editor's solver follows the drawing, and a saved level is stored", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.open();
  await visit.press("Enter", "ArrowDown", "ArrowRight", "Enter");
  await visit.runUntilTitled(/Won with 0 casts/);
  // A wall three tiles high, across a new level's floor.
  await page.mouse.move(470, 420);
  await page.mouse.down();
  await page.mouse.move(470, 360);
  await page.mouse.up();
  await visit.runUntilTitled(/Won with 1 cast/);
  await visit.photograph("desktop-editor");
  await visit.press("Control+KeyS");
  await assertStored(visit, "levels/untitled.toml", /(#[.P]{19}#[.G]{8}#\n){3}/);
});

scenario("a damaged link says what is wrong", DESKTOP, async (visit) => {
  await visit.open(`#level=${CODE.slice(0, -20)}`);
  assert.match(await visit.page.innerText("#cover p"), /cannot be played: .*cut short/);
  await visit.photograph("desktop-damaged-link");
  assert.ok(await visit.page.isVisible("#cover a"));
});

scenario("with storage blocked, the game says so and plays on", DESKTOP, async (visit) => {
  await visit.page.addInitScript("Object.defineProperty(window, 'indexedDB', { get() { throw new Error(); } })");
  await visit.open(`#level=${CODE}`);
  assert.match(await visit.page.innerText("#storage-notice"), /not letting Echoes save/);
  assert.equal(await visit.page.title(), "Keepsake - Echoes");
});
