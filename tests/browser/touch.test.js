// @ts-check
// What only a browser can tell the game about a phone. The controls themselves are tested in tests/game.
import assert from "node:assert/strict";
import { handheld, scenario } from "./support/chromium.js";
import { middleOf, until } from "./support/player.js";

/** @typedef {import("./support/chromium.js").Visit} Visit */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Insets */

/** @type {(visit: Visit, size: {width: number, height: number}, insets: Insets) => Promise<void>} */
async function turnTo(visit, size, insets) {
  await visit.tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await visit.page.setViewportSize(size);
  const screen = await visit.waitFor("controls and words clear of the insets, and across the screen", (now) => {
    const boxes = [...Object.values(now.buttons), ...now.lines.map((line) => line.box)];
    const right = Math.max(...boxes.map((box) => box.x + box.width));
    return (
      right > size.width - insets.right - 20 &&
      right <= size.width - insets.right &&
      boxes.every((box) => box.x >= insets.left && box.y >= insets.top && box.y + box.height <= size.height - insets.bottom)
    );
  });
  assert.equal(Object.keys(screen.buttons).length, 11);
  for (const [action, box] of Object.entries(screen.buttons)) assert.ok(Math.min(box.width, box.height) > 43.9, action);
  await visit.photograph(`notch ${size.width}x${size.height}`);
}

scenario("a phone with a notch is turned, and its system takes a finger away", handheld(844, 390, 2), async (visit) => {
  await visit.open();
  await visit.sees("tap to begin");
  await visit.tapAt({ x: 400, y: 200 });
  await visit.tap("continue");
  await until("the act card to give way to the level", async () => {
    await visit.tapAt({ x: 400, y: 200 });
    return (await visit.look()).buttons.pause;
  });
  await visit.titled(/Wake/);
  await turnTo(visit, { width: 844, height: 390 }, { left: 47, top: 0, right: 47, bottom: 21 });
  await turnTo(visit, { width: 390, height: 844 }, { left: 0, top: 47, right: 0, bottom: 34 });

  const menu = middleOf((await visit.look()).buttons.pause);
  await visit.tab.touch(0, "down", menu);
  await visit.tools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  const clock = (await visit.look()).spirit?.clock ?? 0;
  await visit.waitFor("play to go on", (screen) => (screen.spirit?.clock ?? 0) > clock + 10);
  await visit.tapAt(menu);
  await visit.widget("resume");
  // SDL prevents the default of every touch, and Chromium says that a cancelled one has none.
  assert.match(visit.errors.pop() ?? "", /^Ignored attempt to cancel a touchcancel event/);
});
