// @ts-check
// Loads the game and joins it to the page. src/platform/window/web_page.cpp calls what is set on `game`.
import { Keys } from "./keys.js";
import { openStorage } from "./storage.js";
import { addTouchControls, touchLabelOf } from "./touch.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
const canvas = find("#canvas");

/** @param {string} message */
function fail(message) {
  find("#cover").hidden = false;
  find("progress").hidden = true;
  find("#cover p").textContent = message;
}

/** @type {(url: string, bar: HTMLProgressElement) => Promise<ArrayBuffer>} */
async function download(url, bar) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (total) bar.value = received / total;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {boolean} on */
function setFullscreen(on) {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  // The whole page, so that the touch controls come too. A browser may refuse, and the game plays on.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/**
 * A paste arrives between its Ctrl+V and the next frame, so the text is here when the game asks.
 * @param {any} game
 */
function shareClipboard(game) {
  let text = "";
  addEventListener("paste", (event) => (text = event.clipboardData?.getData("text") ?? ""));
  game.clipboard = () => text;
  game.setClipboard = (/** @type {string} */ copied) => {
    text = copied;
    // Where the browser refuses, the player can still copy it by hand.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(copied))
      .catch(() => prompt("Copy this:", copied));
  };
}

/** A link that ends in `#level=CODE` opens that share code. */
function commandLine() {
  const code = new URLSearchParams(location.hash.slice(1)).get("level");
  return code ? ["play", "--", code] : [];
}

async function start() {
  const [{ default: createGame }, wasmBinary] = await Promise.all([
    // @ts-expect-error: the build makes this file.
    import("./echoes.js"),
    download("echoes.wasm", find("progress")),
  ]);
  const keys = new Keys();
  let complaint = "";
  const game = await createGame({
    canvas,
    wasmBinary,
    printErr: (/** @type {string} */ line) => console.warn((complaint = line)),
    onAbort: () => fail("Echoes has stopped. Reload the page to go on from your last save."),
  });
  game.storeFiles = await openStorage(game, (message) => {
    find("#storage-notice span").textContent = message;
    find("#storage-notice").hidden = false;
  });
  game.useKeys = (/** @type {string} */ json) => keys.use(JSON.parse(json));
  game.setFullscreen = (/** @type {string} */ json) => setFullscreen(JSON.parse(json));
  game.touchLabel = (/** @type {string} */ action) => touchLabelOf(find("#touch"), action);
  game.ask = (/** @type {string} */ question) => prompt(question);
  shareClipboard(game);
  game.takeTouchButtons = addTouchControls(find("#touch"));
  find("#cover").hidden = true;
  canvas.focus();
  const words = commandLine();
  if (!game.callMain(words)) return;
  fail(`${words.length ? "This link cannot be played" : "Echoes could not start"}: ${complaint.replace(/^echoes: /, "")}.`);
  find("#cover a").hidden = !words.length;
}

find("#fullscreen").hidden = !document.fullscreenEnabled;
find("#fullscreen").addEventListener("click", () => {
  setFullscreen(!document.fullscreenElement);
  canvas.focus();
});
find("#storage-notice button").addEventListener("click", () => {
  find("#storage-notice").hidden = true;
  canvas.focus();
});
// Inside another site's frame, only a click brings the keys here.
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("contextmenu", (/** @type {Event} */ event) => event.preventDefault());
addEventListener("hashchange", () => location.reload());

start().catch((error) => {
  console.error(error);
  fail("Echoes could not load. Check your connection, then reload the page.");
});
