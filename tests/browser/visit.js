// @ts-check
// Serves the download, and opens it in Chromium with a clock that moves only when a test says so.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @type {(path: string) => string} */
export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

const server = createServer(async (request, response) => {
  const name = basename(request.url ?? "") || "index.html";
  const body = await readFile(inCheckout(`dist/web/${name}`)).catch(() => undefined);
  response.statusCode = body ? 200 : 404;
  response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
});

export async function closeBrowser() {
  await browser.close();
  server.close();
}

/** Runs in the page. Each frame is one step of the game, however slow the machine is. */
function takeOverClockAndSpeakers() {
  const page = /** @type {any} */ (window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  performance.now = () => now;
  page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ frame) => waiting.push(frame);
  page.runFrames = (/** @type {number} */ count, /** @type {number} */ milliseconds) => {
    for (let frame = 0; frame < count; ++frame) {
      now += milliseconds;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };

  page.loudest = 0;
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (/** @type {[number?, number?, number?]} */ ...sizes) {
    const node = create.apply(this, sizes);
    // After the game has set its own handler, so that this one hears what that one wrote.
    queueMicrotask(() =>
      node.addEventListener("audioprocess", ({ outputBuffer }) => {
        page.loudest = Math.max(page.loudest, ...outputBuffer.getChannelData(0));
      }),
    );
    return node;
  };
}

/** One player's time on the page, in a browser profile of its own. */
export class Visit {
  /** @type {string[]} */
  errors = [];

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** @param {import("playwright-core").BrowserContextOptions} device */
  static async on(device) {
    const context = await browser.newContext(device);
    await context.addInitScript(takeOverClockAndSpeakers);
    return new Visit(await context.newPage());
  }

  /** Loads the page afresh. */
  async open(hash = "") {
    await this.page.goto("about:blank");
    await this.page.goto(address + hash);
    await this.page.locator("#cover[hidden], #cover p:not(:empty)").waitFor({ state: "attached" });
    await this.seconds(2);
  }

  /** @param {number} count Of one step each. */
  async frames(count, milliseconds = 1000 / 60 + 1e-6) {
    await this.page.evaluate(`runFrames(${count}, ${milliseconds})`);
  }

  /** @param {number} seconds In few frames, which is quicker. */
  async seconds(seconds) {
    await this.frames(seconds * 15, 4000 / 60 + 1e-6);
  }

  /** @param {RegExp} pattern */
  async runUntilTitled(pattern) {
    for (let frames = 0; frames < 3000 && !pattern.test(await this.page.title()); frames += 5) await this.frames(5);
    assert.match(await this.page.title(), pattern);
  }

  /** @param {string[]} keys Each is pressed and let go, with time for the screen to change. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.seconds(0.6);
    }
  }

  /** @type {(name: string) => Promise<string>} The text of a file in the browser's storage, or "". */
  stored(name) {
    return this.page.evaluate(async (path) => {
      /** @type {(request: IDBRequest) => Promise<any>} */
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("/echoes"));
      const file = await done(database.transaction("FILE_DATA").objectStore("FILE_DATA").get(path));
      database.close();
      return new TextDecoder().decode(file?.contents);
    }, `/echoes/${name}`);
  }

  /** @param {string} name */
  async photograph(name) {
    await this.frames(1);
    await this.page.screenshot({ path: inCheckout(`build/web/screenshots/${name}.png`) });
  }
}
