// @ts-check
// Someone at the page, in any browser. They look at the screen, act, and wait for what they expect: the clock is real.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { inCheckout } from "./site.js";

/** @typedef {import("../../../web/inspection.js").Screen} Screen */
/** @typedef {import("../../../web/inspection.js").Box} Box */
/** @typedef {{x: number, y: number}} Point In CSS pixels. */
/**
 * One tab of a browser.
 * @typedef {object} Tab
 * @property {(url: string) => Promise<void>} goTo
 * @property {(expression: string) => Promise<any>} evaluate It awaits the value, and is no gesture of the player's.
 * @property {(finger: number, phase: "down" | "move" | "up", at: Point) => Promise<void>} touch
 * @property {() => Promise<Buffer>} screenshot
 */

/** For a slow machine that is busy with other things. */
const PATIENCE_MS = 45_000;

/** @type {(box: Box) => Point} */
export const middleOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** @type {(screen: Screen) => string} */
export const textOf = (screen) => screen.lines.map((line) => line.text).join(" ");

/**
 * Asks until there is an answer, and gives it.
 * @template T
 * @param {string | (() => string)} what For the failure.
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${typeof what === "string" ? what : what()}`);
}

export class Player {
  /** Where the finger on each held control is. @type {Map<string, {finger: number, at: Point}>} */
  #held = new Map();

  constructor(/** @type {Tab} */ tab, /** @type {string} */ address) {
    this.tab = tab;
    this.address = address;
  }

  /** Loads the page afresh, and waits for the game. */
  async open(hash = "") {
    await this.tab.goTo("about:blank");
    await this.tab.goTo(this.address + hash);
    await this.started();
  }

  async started() {
    const state = await until("the game to load", () =>
      this.evaluate("'echoes' in window ? 'running' : document.querySelector('#cover p')?.textContent"),
    );
    assert.equal(state, "running");
    await this.waitFor("the first scene", (screen) => !screen.changing);
  }

  /** @param {string} expression */
  evaluate(expression) {
    return this.tab.evaluate(expression);
  }

  /** @returns {Promise<Screen>} After the next frame. */
  look() {
    return this.evaluate("echoes.inspectScreen()");
  }

  /**
   * @param {string} what
   * @param {(screen: Screen) => unknown} holds
   */
  waitFor(what, holds) {
    let last = "";
    return until(
      () => `${what}, on a screen with ${last}`,
      async () => {
        const screen = await this.look();
        last = `"${textOf(screen)}" and [${screen.widgets.map((widget) => widget.name)}]`;
        return holds(screen) ? screen : undefined;
      },
    );
  }

  /** @param {string | RegExp} words */
  sees(words) {
    return this.waitFor(`"${words}"`, (screen) => {
      const text = textOf(screen);
      return !screen.changing && (typeof words === "string" ? text.includes(words) : words.test(text));
    });
  }

  /** @param {RegExp} pattern */
  async titled(pattern) {
    await until(`the title ${pattern}`, async () => pattern.test(await this.evaluate("document.title")));
    await this.waitFor("the scene to open", (screen) => !screen.changing);
  }

  /** Waits until it is there and at rest. @param {string} name */
  async widget(name) {
    let before = "";
    const find = (/** @type {Screen} */ screen) => screen.widgets.find((widget) => widget.name === name);
    const screen = await this.waitFor(`the widget ${name}`, (now) => {
      const box = now.changing ? "" : JSON.stringify(find(now)?.box ?? "");
      const resting = box.length > 2 && box === before;
      before = box;
      return resting;
    });
    return /** @type {Screen["widgets"][number]} */ (find(screen));
  }

  /** @param {Point} at */
  async tapAt(at) {
    await this.tab.touch(0, "down", at);
    await this.tab.touch(0, "up", at);
  }

  /** @type {(from: Point, to: Point) => Promise<void>} The finger stops before it lifts, so nothing is flung. */
  async drag(from, to) {
    await this.tab.touch(0, "down", from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await this.tab.touch(0, "move", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      await this.look();
    }
    await sleep(200);
    await this.tab.touch(0, "up", to);
  }

  /** Drags its list until it is in view, and gives its middle. @param {string} name */
  async reach(name) {
    for (let drags = 0; drags < 20; ++drags) {
      const { box, window } = await this.widget(name);
      const [at, from] = [middleOf(box), middleOf(window)];
      const towards = (/** @type {number} */ gap, /** @type {number} */ size) =>
        Math.abs(gap) < size / 2 - 4 ? 0 : -Math.sign(gap) * size * 0.4;
      const by = { x: towards(at.x - from.x, window.width), y: towards(at.y - from.y, window.height) };
      if (!by.x && !by.y) return at;
      await this.drag({ x: from.x - by.x / 2, y: from.y - by.y / 2 }, { x: from.x + by.x / 2, y: from.y + by.y / 2 });
    }
    assert.fail(`${name} cannot be dragged into view`);
  }

  /** @param {string[]} names Of widgets, each tapped in turn. */
  async tap(...names) {
    for (const name of names) {
      const at = await this.reach(name);
      // The game takes a second tap that follows at once for a slip of the finger.
      await this.#letPass(400);
      await this.tapAt(at);
      await this.look();
    }
  }

  /** Keeps a finger on the touch control of each of these actions, and on no other. @param {string[]} actions */
  async hold(...actions) {
    for (const [action, { finger, at }] of this.#held) {
      if (actions.includes(action)) continue;
      await this.tab.touch(finger, "up", at);
      this.#held.delete(action);
    }
    for (const action of actions.filter((each) => !this.#held.has(each))) {
      const { buttons } = await this.waitFor(`a control for ${action}`, (screen) => screen.buttons[action]);
      const busy = [...this.#held.values()].map(({ finger }) => finger);
      const touch = { finger: [0, 1, 2].filter((finger) => !busy.includes(finger))[0], at: middleOf(buttons[action]) };
      this.#held.set(action, touch);
      await this.tab.touch(touch.finger, "down", touch.at);
    }
  }

  /** Taps an action's touch control, with other fingers left as they are. @param {string} action */
  async press(action) {
    const held = [...this.#held.keys()];
    await this.hold(...held, action);
    await this.hold(...held);
  }

  /** Whether the game's sound is reaching the speakers, and is not silence. @returns {Promise<boolean>} */
  hears() {
    return this.evaluate(`new Promise((resolve) => {
      const { audioContext, audio } = echoes.SDL2;
      if (audioContext?.state !== "running") return resolve(false);
      const listen = ({ outputBuffer }) => resolve(outputBuffer.getChannelData(0).some((sample) => sample > 0.001));
      audio.scriptProcessorNode.addEventListener("audioprocess", listen, { once: true });
      setTimeout(() => resolve(false), 2000);
    })`);
  }

  /** @type {(name: string) => Promise<string>} The text of a file in the browser's storage, or "". */
  stored(name) {
    return this.evaluate(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("echoes-files"));
      const contents = database.transaction("contents").objectStore("contents");
      const file = await done(contents.get(${JSON.stringify(`/echoes/${name}`)}));
      database.close();
      return new TextDecoder().decode(file?.bytes);
    })()`);
  }

  /** @type {(name: string, pattern: RegExp) => Promise<string>} Waits for a stored file to match. */
  stores(name, pattern) {
    return until(`${name} to hold ${pattern}`, async () => {
      const text = await this.stored(name);
      return pattern.test(text) ? text : undefined;
    });
  }

  /** Into build/web/screenshots. @param {string} name */
  async photograph(name) {
    await mkdir(inCheckout("build/web/screenshots"), { recursive: true });
    await writeFile(inCheckout(`build/web/screenshots/${name}.png`), await this.tab.screenshot());
  }

  /** In the game's time, which falls behind the clock's when frames are slow. @param {number} milliseconds */
  async #letPass(milliseconds) {
    for (let passed = 0; passed < milliseconds; ) {
      const start = Date.now();
      await this.look();
      passed += Math.min(Date.now() - start, 100);
    }
  }
}
