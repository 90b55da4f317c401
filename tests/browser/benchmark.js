// @ts-check
// How soon the page starts, how much it fetches, and how long a frame takes: `tools/dist/bench-web`.
import { Visit, handheld, launchChromium } from "./support/chromium.js";
import { until } from "./support/player.js";
import { Site } from "./support/site.js";

const PHONE = handheld(844, 390, 2);
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 5;
const SLOWDOWN = 4;
const FRAMES = 1500;

/** Runs in the page. It notes when each frame began, and how long its script ran. */
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (frame) => request((time) => {
    const start = performance.now();
    frame(time);
    frameTimes.push({ start, length: performance.now() - start });
  });
}`;

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/**
 * @template T
 * @param {(visit: Visit) => Promise<T>} measure
 */
async function inNewBrowser(measure) {
  const [browser, site] = await Promise.all([launchChromium(), Site.open()]);
  try {
    const visit = await Visit.inNewTab(await browser.newContext({ ...PHONE, serviceWorkers: "block" }), site);
    await visit.page.addInitScript(TIME_FRAMES);
    return await measure(visit);
  } finally {
    await browser.close();
    site.close();
  }
}

/** @param {Visit} visit */
async function firstVisit(visit) {
  await visit.tools.send("Network.enable");
  await visit.tools.send("Network.emulateNetworkConditions", NETWORK);
  await visit.page.goto(visit.address, { waitUntil: "commit" });
  await visit.page.waitForFunction("frameTimes.length", undefined, { polling: 500 });
  const { start, length } = await visit.evaluate("frameTimes[0]");
  return { seconds: (start + length) / 1000, bytes: visit.site.sent.reduce((sum, size) => sum + size) };
}

/** Runs to and fro in the first level, jumping and casting, with the touch controls showing. @param {Visit} visit */
async function framesOfPlay(visit) {
  await visit.open();
  await visit.tapAt({ x: 20, y: 200 });
  await visit.tap("continue");
  await until("the level", async () => {
    await visit.tapAt({ x: 422, y: 195 });
    return (await visit.look()).buttons.jump;
  });
  await visit.titled(/^Wake/);
  const { buttons } = await visit.look();
  /** @type {(finger: number, phase: "down" | "up", action: string) => Promise<void>} */
  const touch = (finger, phase, action) => {
    const { x, y, width, height } = buttons[action];
    return visit.tab.touch(finger, phase, { x: x + width / 2, y: y + height / 2 });
  };
  await visit.tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await visit.evaluate("frameTimes.length = 0");
  for (let move = 0; (await visit.evaluate("frameTimes.length")) < FRAMES; ++move) {
    const [way, other] = [move % 8 < 6 ? "right" : "left", move % 3 ? "jump" : "cast"];
    await touch(0, "down", way);
    await touch(1, "down", other);
    await visit.page.waitForTimeout(500);
    await touch(1, "up", other);
    await touch(0, "up", way);
  }
  return /** @type {number[]} */ (await visit.evaluate("frameTimes.map((frame) => frame.length)"));
}

const visits = [];
while (visits.length < VISITS) visits.push(await inNewBrowser(firstVisit));
const seconds = visits.map((visit) => visit.seconds);
console.log(`first visit to the title: ${percentile(seconds, 0.5).toFixed(2)} s, at worst ${Math.max(...seconds).toFixed(2)} s`);
console.log(`fetched, compressed: ${(visits[0].bytes / 1e6).toFixed(2)} MB`);
const frames = await inNewBrowser(framesOfPlay);
const [median, most, worst] = [0.5, 0.99, 1].map((share) => percentile(frames, share).toFixed(1));
console.log(`a frame, ${SLOWDOWN} times slowed: median ${median} ms, 99th percentile ${most} ms, worst ${worst} ms`);
