// @ts-check
// A first visit, by touch alone: the title, the first act, every control, a hint, a clear, options, and a reload.
import assert from "node:assert/strict";
import { middleOf, textOf, until } from "./player.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./player.js").Screen} Screen */
/** @typedef {NonNullable<Screen["spirit"]>} Spirit */

const LEAST_TARGET = 44;
const ACTIONS = "cast down fast_forward hint jump left look pause respawn rewind right".split(" ");

/** @param {Player} player */
async function tapAnywhere(player) {
  await player.tapAt(await player.evaluate("({ x: innerWidth / 2, y: innerHeight / 2 })"));
}

/** @type {(player: Player, what: string, holds: (spirit: Spirit) => boolean) => Promise<Spirit>} */
async function spiritWhen(player, what, holds) {
  return /** @type {Spirit} */ ((await player.waitFor(what, ({ spirit }) => spirit && holds(spirit))).spirit);
}

/** A menu has no touch controls over it, and all in it is large enough. @type {(player: Player, widget: string) => Promise<void>} */
async function expectMenu(player, widget) {
  await player.widget(widget);
  const { buttons, widgets } = await player.look();
  assert.deepEqual(buttons, {});
  const small = widgets.filter(({ box }) => Math.min(box.width, box.height) < LEAST_TARGET - 0.01);
  assert.deepEqual(small.map(({ name }) => name), []);
}

/** @param {Player} player */
async function tryEveryControl(player) {
  const { buttons } = await player.waitFor("the controls", (screen) => screen.buttons.jump);
  assert.deepEqual(Object.keys(buttons).sort(), ACTIONS);
  for (const [action, box] of Object.entries(buttons)) {
    assert.ok(Math.min(box.width, box.height) >= LEAST_TARGET - 0.01, action);
  }
  const start = await spiritWhen(player, "the spirit to land", (spirit) => spirit.grounded);
  await until("a jump", async () => {
    await player.hold("jump");
    const { spirit } = await player.look();
    await player.hold();
    return spirit && spirit.y < start.y;
  });
  await player.press("cast");
  await spiritWhen(player, "a cast", (spirit) => spirit.casts === 1);
  await player.hold("rewind");
  await player.sees("the beginning");
  await player.hold("left");
  await spiritWhen(player, "a run with the cast undone", (spirit) => spirit.casts === 0 && spirit.x < start.x);
  await player.hold();
  await player.press("respawn");
  await spiritWhen(player, "a retry", (spirit) => spirit.x === start.x);
  await player.press("hint");
  await player.sees("The road goes on under");
}

/**
 * Gets on the plate, casts, and runs through the door, going only by what it sees. A slow machine may cost it a try.
 * @param {Player} player
 */
async function clearFirstEcho(player) {
  const PLATE = { left: 84, right: 124, y: 192 };
  /** @param {Awaited<ReturnType<typeof player.look>>} screen */
  const showsClear = (screen) => textOf(screen).includes("First Echo is clear");
  let castAt = -1;
  for (let moves = 0; moves < 2000; ++moves) {
    const screen = await player.look();
    const { spirit } = screen;
    if (!spirit || showsClear(screen)) return player.hold();
    const onPlate = spirit.grounded && spirit.y === PLATE.y && spirit.x > PLATE.left && spirit.x < PLATE.right;
    const echoHolds = castAt >= 0 && spirit.clock - castAt < 500;
    if (echoHolds ? spirit.grounded && spirit.y > PLATE.y && spirit.x > 270 : spirit.x > 140 && spirit.grounded) {
      const way = echoHolds ? "right" : "left";
      await player.hold(way, "jump");
      await player.waitFor("a leap", (now) => !now.spirit || now.spirit.clock > spirit.clock + 16 || showsClear(now));
      await player.hold(way);
    } else if (echoHolds) {
      await player.hold("right");
    } else if (onPlate) {
      await player.hold();
      const still = await spiritWhen(player, "a rest", (now) => now.clock > spirit.clock + 120);
      if (still.x <= PLATE.left || still.x >= PLATE.right) continue;
      await player.press("cast");
      castAt = still.clock;
    } else if (spirit.x > 140) {
      await player.hold("left");
    } else {
      await player.hold();
      if (spirit.grounded) await player.press(spirit.x <= PLATE.left ? "right" : "left");
    }
  }
  assert.fail("First Echo was not cleared");
}

/**
 * @param {Player} player
 * @param {string} name For the screenshots.
 */
export async function mainVisit(player, name) {
  await player.open();
  await player.sees("to begin");
  assert.equal(await player.evaluate("echoes.SDL2.audioContext.state"), "suspended");
  await tapAnywhere(player);
  await until("sound", () => player.hears());
  await expectMenu(player, "continue");
  await player.photograph(`${name}-title`);

  await player.tap("continue");
  await player.sees("Act I ");
  await until("the story to end", async () => {
    const screen = await player.look();
    if (!screen.changing && !screen.buttons.jump) await tapAnywhere(player);
    return screen.buttons.jump;
  });
  await player.titled(/^Wake/);
  await tryEveryControl(player);
  assert.doesNotMatch(textOf(await player.look()), /\b[ZXCRHFQ]\b|Esc|Enter/);
  await player.photograph(`${name}-play`);

  await player.tapAt(middleOf((await player.look()).buttons.pause));
  await expectMenu(player, "hints");
  await player.photograph(`${name}-pause`);
  await player.tap("hints", "skip", "skip-it");
  await player.titled(/^First Echo/);
  await clearFirstEcho(player);
  await player.titled(/^Stairway/);
  await player.sees("First Echo is clear");
  await player.photograph(`${name}-cleared`);

  await player.waitFor("the next level", (screen) => !screen.changing);
  await player.tapAt(middleOf((await player.look()).buttons.pause));
  await expectMenu(player, "levels");
  await player.tap("levels");
  await player.sees("Stairway");
  await player.photograph(`${name}-levels`);
  await player.tap("leave", "options", "touch", "left-handed");
  await expectMenu(player, "left-handed");
  await player.photograph(`${name}-options`);
  await player.stores("settings.toml", /left_handed = true/);

  await player.open();
  await tapAnywhere(player);
  await player.tap("continue");
  await player.titled(/^(?!Wake|First Echo).* - Echoes/);
  const { buttons } = await player.waitFor("the controls", (screen) => screen.buttons.jump);
  assert.ok(buttons.jump.x < buttons.left.x, "the controls are still swapped");
  assert.match(await player.stored("save.toml"), /"first-echo"\]\n[^[]*cleared = true/);
}
