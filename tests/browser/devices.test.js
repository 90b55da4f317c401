// @ts-check
// Sound, keys, pads, the display and typing, where the browser and not SDL decides what happens.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, handheld, scenario } from "./support/chromium.js";
import { middleOf, textOf, until } from "./support/player.js";

/** @typedef {import("./support/chromium.js").Visit} Visit */

/** @type {(visit: Visit, expression: string) => Promise<unknown>} */
const comesTrue = (visit, expression) => until(expression, () => visit.evaluate(expression));

/** A key cap, as it stands in a line of text. @type {(label: string) => string} */
const cap = (label) => `\uE000${label}\uE001`;

/** @type {(visit: Visit, hidden: boolean) => Promise<unknown>} A headless browser never hides a tab itself. */
const setHidden = (visit, hidden) =>
  visit.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
                  document.dispatchEvent(new Event("visibilitychange"))`);

scenario("sound starts with a tap after Esc, and comes back after each kind of interruption", PHONE, async (visit) => {
  const state = "echoes.SDL2.audioContext?.state";
  const corner = { x: 5, y: 5 };
  await visit.page.addInitScript("navigator.audioSession = {}");
  await visit.open();
  await visit.type("Escape");
  assert.equal(await visit.evaluate(state), "suspended");
  await visit.tapAt(corner);
  await until("sound after a tap", () => visit.hears());
  assert.equal(await visit.evaluate("navigator.audioSession.type"), "playback");

  await setHidden(visit, true);
  await comesTrue(visit, `${state} === "suspended"`);
  await setHidden(visit, false);
  await until("sound with the tab", () => visit.hears());

  // Only iOS has this state. Here it is a suspension that nothing but a gesture's handler can end.
  await visit.evaluate(`(async (context) => {
    context.resume = async () => {
      if (window.event?.type !== "touchend") return;
      delete context.state;
      delete context.resume;
      return context.resume();
    };
    await context.suspend();
    Object.defineProperty(context, "state", { value: "interrupted", configurable: true });
  })(echoes.SDL2.audioContext)`);
  await visit.tapAt(corner);
  await until("sound after an interruption", () => visit.hears());

  await visit.evaluate("echoes.SDL2.audioContext.close()");
  await until("sound after the context has closed", () => visit.hears());
});

scenario("a pad shows its own labels, shakes, and says what sound is waiting for", DESKTOP, async (visit) => {
  await visit.page.addInitScript(`
    shakes = [];
    pad = { id: "Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", index: 0, connected: true,
            mapping: "standard", timestamp: 1, axes: [0, 0, 0, 0],
            buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
            vibrationActuator: { playEffect: async (type, effect) => shakes.push([type, effect]) } };
    navigator.getGamepads = () => [pad];`);
  const pressBottomButton = async () => {
    for (const value of [1, 0]) {
      await visit.evaluate(`pad.buttons[0] = { pressed: ${value} === 1, value: ${value} }; ++pad.timestamp`);
      await visit.look();
    }
  };
  await visit.open();
  await pressBottomButton();
  await visit.sees("keeps the sound off until you click");
  await visit.click("options", "rumble");
  await until("sound after a click", () => visit.hears());
  await pressBottomButton();
  await visit.sees(`${cap("B")} choose`);
  const effect = { duration: 150, strongMagnitude: 0.5, weakMagnitude: 0.5 };
  assert.deepEqual(await visit.evaluate("shakes"), [["dual-rumble", effect]]);
});

/** @type {(visit: Visit, code: string, key: string) => Promise<void>} A key of any layout. */
async function pressKey({ tools }, code, key) {
  for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
    await tools.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

// With that locale the game speaks German too.
scenario("prompts name the keys of the player's layout", { ...DESKTOP, locale: "de-DE" }, async (visit) => {
  await visit.page.addInitScript("delete Navigator.prototype.keyboard");
  await visit.open();
  await visit.sees(`drücke ${cap("Y")}`);
  // A French keyboard after all, as one letter shows.
  await visit.evaluate(`dispatchEvent(new KeyboardEvent("keydown", { code: "KeyQ", key: "a" }))`);
  await visit.sees(`drücke ${cap("W")}`);
  await visit.evaluate(`navigator.keyboard = { getLayoutMap: async () => new Map([["KeyZ", "à"]]) };
                        dispatchEvent(new Event("focus"))`);
  await visit.sees(new RegExp(`drücke ${cap("[àÀ]")}`));

  await pressKey(visit, "KeyZ", "à");
  await visit.click("options", "keyboard", "cast.0");
  await visit.type("ControlLeft");
  await visit.sees("gehört dem Browser");
  assert.equal((await visit.widget("cast.0")).label, "X");

  await visit.click("picture", "fullscreen");
  await visit.stores("settings.toml", /fullscreen = true/);
  await comesTrue(visit, "document.fullscreenElement !== null");
  await visit.evaluate("document.exitFullscreen()");
  await visit.stores("settings.toml", /fullscreen = false/);
  await visit.click("fullscreen");
  await comesTrue(visit, "document.fullscreenElement !== null");
});

/** @type {(visit: Visit) => Promise<string>} The tile that the editor says is under the pointer. */
const pointedAt = async (visit) => /\w+ at \d+,\d+/.exec(textOf(await visit.look()))?.[0] ?? "";

scenario("the editor keeps its keys, scales a sideways swipe, and outlives a lost context", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.open();
  await visit.type("Enter");
  await visit.click("editor");
  await visit.titled(/Won with/);

  await visit.evaluate("kept = []; addEventListener('keydown', (event) => event.defaultPrevented && kept.push(event.code))");
  await visit.type("F1", "Escape", "Control+Shift+KeyC", "Control+Shift+KeyZ", "F6", "Control+KeyL", "Alt+ArrowUp");
  assert.deepEqual(await visit.evaluate("kept"), ["F1", "Escape", "KeyC", "KeyZ"]);

  // As on a Mac, the key that goes down with Command never comes up.
  for (const tool of ["Eraser", "Brush"]) {
    await page.keyboard.down("Meta");
    await visit.tools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "KeyA", key: "a", modifiers: 4 });
    await page.keyboard.up("Meta");
    await visit.sees("Select:");
    await visit.click(tool);
  }

  await visit.type("Home");
  await page.mouse.move(310, 290);
  const before = await pointedAt(visit);
  assert.match(before, /^empty/);
  await page.mouse.wheel(3, 0);
  await visit.look();
  assert.equal(await pointedAt(visit), before);
  await page.mouse.wheel(97, 0);
  await until("a notch's pan", async () => (await pointedAt(visit)) !== before);

  const toolbar = () => page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 40 } });
  const drawn = await toolbar();
  await visit.evaluate(`new Promise((resolve) => {
    canvas.addEventListener("webglcontextlost", () => requestAnimationFrame(resolve));
    (loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context")).loseContext();
  })`);
  assert.ok(!drawn.equals(await toolbar()));
  await visit.evaluate("loser.restoreContext()");
  await until("the picture", async () => drawn.equals(await toolbar()));
  // The frames still come at the display's pace.
  await visit.evaluate(`{
    const ask = requestAnimationFrame;
    requestAnimationFrame = (frame) => ((window.asked = true), ask(frame));
  }`);
  await comesTrue(visit, "window.asked");
  await page.mouse.click(310, 290);
  await visit.titled(/^\*/);
  await visit.type("F2");
  await page.keyboard.type("Hall");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Größe\n");
  await visit.type("Control+KeyS");
  await visit.stores("levels/hall.toml", /author = "Größe"/);
});

scenario("fingers alone draw, pinch, type and save on a tablet", handheld(1024, 768), async (visit) => {
  const { tab, tools } = visit;
  await visit.open();
  await visit.tapAt({ x: 5, y: 5 });
  await visit.tap("editor");
  await visit.titled(/Won with 0/);
  await visit.photograph("tablet-editor");

  await tab.touch(0, "down", { x: 300, y: 350 });
  await tab.touch(0, "move", { x: 280, y: 350 });
  await tab.touch(1, "down", { x: 380, y: 350 });
  await tab.touch(1, "move", { x: 480, y: 350 });
  await tab.touch(1, "up", { x: 480, y: 350 });
  await tab.touch(0, "up", { x: 280, y: 350 });
  await visit.sees("125%");
  assert.doesNotMatch(await visit.evaluate("document.title"), /^\*/);
  await visit.drag({ x: 200, y: 350 }, { x: 400, y: 350 });

  // iOS opens its keyboard only for a field that takes the focus while the tap is being handled.
  await visit.evaluate(`addEventListener("touchend", () => (focusInTap = document.activeElement.id))`);
  await visit.tap("tab.Details", "field.2");
  assert.equal(await visit.evaluate("focusInTap"), "field");
  const drawn = (await visit.widget("field.2")).box;
  const top = "field.getBoundingClientRect().top";
  assert.equal(await visit.evaluate(top), drawn.y);
  await visit.evaluate(`Object.defineProperty(visualViewport, "height", { value: 380 });
                        visualViewport.dispatchEvent(new Event("resize"))`);
  assert.ok(middleOf(drawn).y > 380 && (await visit.evaluate("field.getBoundingClientRect().bottom")) <= 380);
  await tools.send("Input.imeSetComposition", { text: "nihon", selectionStart: 5, selectionEnd: 5 });
  await visit.look();
  await tools.send("Input.insertText", { text: "日本" });
  await visit.photograph("tablet-typing");
  // An on-screen keyboard's Enter has no code.
  await tools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: 13 });
  await comesTrue(visit, "field.hidden");

  await visit.page.setViewportSize({ width: 390, height: 844 });
  await visit.sees("needs more room");
  await visit.photograph("phone-editor");
  await visit.tap("leave", "save");
  assert.match(await visit.stores("levels/untitled.toml", /"日本"/), /^#\.+#{6}\.+#$/m);
});
