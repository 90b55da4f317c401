// @ts-check
// Visits in Chromium, under its usual rule that sound waits for a gesture.
//
// Playwright's own `evaluate`, `title` and locators count as gestures. Use the player's where that matters.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { Site } from "./site.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
export const DESKTOP = { viewport: { width: 960, height: 600 } };
/** @type {(width: number, height: number, deviceScaleFactor?: number) => Device} */
export const handheld = (width, height, deviceScaleFactor = 1) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});
export const PHONE = handheld(844, 390);

export const launchChromium = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
  });

/** @type {(page: import("playwright-core").Page, tools: import("playwright-core").CDPSession) => import("./player.js").Tab} */
function tabOf(page, tools) {
  /** @type {Map<number, {id: number, x: number, y: number}>} */
  const fingers = new Map();
  return {
    goTo: async (url) => void (await page.goto(url)),
    async evaluate(expression) {
      const answer = await tools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
      assert.equal(answer.exceptionDetails?.exception?.description, undefined);
      return answer.result.value;
    },
    async touch(id, phase, at) {
      const point = { id, ...at };
      if (phase === "up") fingers.delete(id);
      else fingers.set(id, point);
      const type = /** @type {const} */ ({ down: "touchStart", move: "touchMove", up: "touchEnd" })[phase];
      await tools.send("Input.dispatchTouchEvent", { type, touchPoints: phase === "up" ? [point] : [...fingers.values()] });
    },
    screenshot: async () => Buffer.from((await tools.send("Page.captureScreenshot")).data, "base64"),
  };
}

/** A player in one tab, with Playwright's page and the DevTools protocol for all that only Chromium can do. */
export class Visit extends Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} tools
   * @param {Site} site
   * @param {string[]} errors What the console has shown in any tab. A scenario fails unless it ends empty.
   */
  constructor(page, tools, site, errors) {
    super(tabOf(page, tools), site.address);
    this.page = page;
    this.tools = tools;
    this.site = site;
    this.errors = errors;
    page.setDefaultTimeout(90_000);
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(String(error)));
  }

  /** @type {(profile: import("playwright-core").BrowserContext, site: Site, errors?: string[]) => Promise<Visit>} */
  static async inNewTab(profile, site, errors = []) {
    const page = await profile.newPage();
    return new Visit(page, await profile.newCDPSession(page), site, errors);
  }

  /** With the same storage. It has yet to `open` the game. */
  anotherTab() {
    return Visit.inNewTab(this.page.context(), this.site, this.errors);
  }

  /** @param {string[]} keys Playwright's names. Each is pressed once the screen is still. */
  async type(...keys) {
    for (const key of keys) {
      await this.waitFor("a still screen", (screen) => !screen.changing);
      await this.page.keyboard.press(key);
      await this.look();
    }
  }

  /** @param {string[]} names Of widgets that are in view, each clicked in turn with the mouse. */
  async click(...names) {
    for (const name of names) {
      const { box } = await this.widget(name);
      await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await this.look();
    }
  }
}

/**
 * A test with a browser and a site of its own. The game is not yet open.
 * @type {(name: string, device: Device, play: (visit: Visit) => Promise<void>) => void}
 */
export function scenario(name, device, play) {
  test(name, { timeout: 600_000 }, async () => {
    const [browser, site] = await Promise.all([launchChromium(), Site.open()]);
    try {
      const visit = await Visit.inNewTab(await browser.newContext(device), site);
      await play(visit).catch(async (error) => {
        await visit.photograph(`failed ${name.replace(/\W+/g, " ")}`).catch(() => {});
        throw new Error(`${error}\n${visit.errors.join("\n")}`, { cause: error });
      });
      assert.deepEqual(visit.errors, []);
    } finally {
      await browser.close();
      site.close();
    }
  });
}
