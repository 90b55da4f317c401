// @ts-check
// Loads the game and joins it to the page. src/platform/page/ calls what is set on `game`.
import { deviceFunctions } from "./devices.js";
import { download } from "./download.js";
import { inspectionFunctions } from "./inspection.js";
import { languageFunctions, sendForLanguage, words } from "./language.js";
import { ignoreMouseAfterTouch } from "./mouse.js";
import { keepOffline } from "./offline.js";
import { resourceFunctions } from "./resources.js";
import { watchScreen } from "./screen.js";
import { openStorage } from "./storage.js";
import { openTransfers } from "./transfers.js";
import { skipFramebufferChecks } from "./webgl.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
const canvas = find("#canvas");

/** @param {string} message */
function fail(message) {
  find("#cover").hidden = false;
  find("progress").hidden = true;
  find("#cover p").textContent = message;
}

/** @type {(game: object, topics: object[]) => void} The topics share one set of names. */
function giveFunctions(game, topics) {
  for (const [name, action] of topics.flatMap(Object.entries)) {
    if (name in game) throw new Error(`two of the page's functions are named ${name}`);
    Object.assign(game, { [name]: action });
  }
}

async function start() {
  const [{ default: createGame }, wasmBinary, joinStorage] = await Promise.all([
    // @ts-expect-error: the build makes this file.
    import("./echoes.js"),
    download(new URL("echoes.wasm", import.meta.url).href, find("progress")),
    openStorage(),
    sendForLanguage(),
  ]);
  let complaint = "";
  const game = await createGame({
    canvas,
    wasmBinary,
    printErr: (/** @type {string} */ line) => console.warn((complaint = line)),
    onAbort: () => fail(words("page", "Echoes has stopped. Reload the page to go on from your last save.")),
  });
  joinStorage(game);
  giveFunctions(game, [deviceFunctions(game, canvas), openTransfers(), watchScreen(canvas), inspectionFunctions()]);
  giveFunctions(game, [languageFunctions(), resourceFunctions()]);
  ignoreMouseAfterTouch();
  skipFramebufferChecks();
  Object.assign(window, { echoes: game });
  // The game plays as well without.
  keepOffline().catch(console.warn);
  find("#cover").hidden = true;
  canvas.focus();
  if (!game.callMain([])) return;
  fail(words("page", "Echoes could not start: {reason}.").replace("{reason}", () => complaint.replace(/^echoes: /, "")));
}

canvas.ariaLabel = words("page", "The game");
find("progress").ariaLabel = words("page", "Loading");
find("meta[name=description]").content = words("page", "A puzzle platformer about your last three seconds.");

// Inside another site's frame, only a click brings the keys here.
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("contextmenu", (/** @type {Event} */ event) => event.preventDefault());

start().catch((error) => {
  console.error(error);
  fail(words("page", "Echoes could not load. Check your connection, then reload the page."));
});
