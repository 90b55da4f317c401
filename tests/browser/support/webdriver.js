// @ts-check
// Firefox and WebKit, as Debian packages them. Both take WebDriver's commands: the first over Marionette, its own
// socket, and the second over HTTP. WebKit needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "./player.js";

/** @typedef {"Navigate" | "ExecuteScript" | "PerformActions" | "TakeScreenshot" | "SetWindowRect"} Command */
/** @typedef {(command: Command, parameters?: object) => Promise<any>} Send */
/** @typedef {{tab: import("./player.js").Tab, close: () => Promise<void>}} Browser */
/** @typedef {{width: number, height: number}} Size */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Runs a program with a home and speakers of its own, and gives the function that ends it and all that it has started.
 * @type {(home: string, program: string, words: string[]) => () => Promise<void>}
 */
function runIn(home, program, words) {
  const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home };
  const speakers = "pulseaudio -n --exit-idle-time=-1 --load=module-null-sink --load=module-native-protocol-unix";
  const child = spawn("sh", ["-c", `${speakers} & exec "$@"`, "sh", program, ...words], { stdio: "ignore", detached: true, env });
  const ended = once(child, "exit");
  return async () => {
    process.kill(-Number(child.pid), "SIGKILL");
    await ended;
    await rm(home, { recursive: true, maxRetries: 5 });
  };
}

/** @type {(send: Send, size: Size) => Promise<import("./player.js").Tab>} */
async function tabOf(send, size) {
  /** @param {string} script */
  const evaluate = (script) => send("ExecuteScript", { script: `return (${script})`, args: [] });
  await send("SetWindowRect", size);
  const bars = await evaluate("({ width: outerWidth - innerWidth, height: outerHeight - innerHeight })");
  await send("SetWindowRect", { width: size.width + bars.width, height: size.height + bars.height });
  return {
    goTo: (url) => send("Navigate", { url }),
    evaluate,
    touch(finger, phase, { x, y }) {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
      const down = { type: "pointerDown", button: 0 };
      const actions = { down: [move, down], move: [move], up: [{ type: "pointerUp", button: 0 }] }[phase];
      return send("PerformActions", {
        actions: [{ type: "pointer", id: `finger ${finger}`, parameters: { pointerType: "touch" }, actions }],
      });
    },
    screenshot: async () => Buffer.from(await send("TakeScreenshot", { full: false }), "base64"),
  };
}

/** Marionette's messages are a length, a colon and JSON. @param {import("node:net").Socket} socket */
async function* messagesOn(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + parseInt(bytes.toString("latin1", 0, start));
    if (!start || bytes.length < end) continue;
    yield JSON.parse(bytes.toString("utf8", start, end));
    bytes = bytes.subarray(end);
  }
}

/** @type {(size: Size) => Promise<Browser>} */
export async function launchFirefox(size) {
  const [home, port] = await Promise.all([mkdtemp(join(tmpdir(), "echoes-firefox-")), freePort()]);
  const preferences = {
    "marionette.port": port,
    "dom.w3c_touch_events.enabled": 1,
    // A slow machine must not turn a tap into a long press before the page has claimed it.
    "apz.content_response_timeout": 60_000,
    // Automation would otherwise let sound start unasked.
    "media.autoplay.default": 1,
    // It has no business with any other host.
    "network.dns.disabled": true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(home, "user.js"), lines.join(""));
  const close = runIn(home, "firefox-esr", ["--marionette", "--no-remote", "--profile", home]);
  const socket = await until("Firefox to start", () => {
    const attempt = connect(port, "127.0.0.1");
    return once(attempt, "connect").then(() => attempt, () => undefined);
  });
  const messages = messagesOn(socket);
  await messages.next();
  let count = 0;
  /** @type {(command: string, parameters?: object) => Promise<any>} */
  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, ++count, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    assert.equal(error, null);
    return result?.value;
  }
  await send("NewSession");
  return { tab: await tabOf(send, size), close: () => (socket.destroy(), close()) };
}

/**
 * WebKit's driver turns a finger into a mouse, so touches are made in the page. Those are no gestures, so a real
 * click, which the game does not get, comes before the first on each page.
 * @type {(tab: import("./player.js").Tab) => import("./player.js").Tab}
 */
function withMadeTouches(tab) {
  /** @type {Map<number, object>} */
  const fingers = new Map();
  return {
    ...tab,
    async touch(identifier, phase, at) {
      if (await tab.evaluate("!window.clicked && (window.clicked = true)")) {
        await tab.evaluate("void (canvas.style.pointerEvents = 'none')");
        for (const half of /** @type {const} */ (["down", "up"])) await tab.touch(0, half, at);
        await tab.evaluate("void (canvas.style.pointerEvents = '')");
      }
      const touch = { identifier, clientX: at.x, clientY: at.y, pageX: at.x, pageY: at.y };
      if (phase === "up") fingers.delete(identifier);
      else fingers.set(identifier, touch);
      const type = { down: "touchstart", move: "touchmove", up: "touchend" }[phase];
      const touches = [...fingers.values()];
      const lists = JSON.stringify({ touches, targetTouches: touches, changedTouches: [touch] });
      await tab.evaluate(`canvas.dispatchEvent(Object.assign(new Event("${type}", { bubbles: true }), ${lists}))`);
    },
  };
}

/** @type {Record<Command, string>} */
const ROUTES = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  TakeScreenshot: "screenshot",
  SetWindowRect: "window/rect",
};

/** @type {(size: Size) => Promise<Browser>} */
export async function launchWebKit(size) {
  const [home, port] = await Promise.all([mkdtemp(join(tmpdir(), "echoes-webkit-")), freePort()]);
  const close = runIn(home, "WebKitWebDriver", [`--port=${port}`]);
  /** @type {(path: string, parameters?: object) => Promise<any>} */
  async function request(path, parameters) {
    const body = JSON.stringify(parameters);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: body ? "POST" : "GET", body });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  await until("WebKit's driver to start", () => request("status").catch(() => undefined));
  const { sessionId } = await request("session", { capabilities: {} });
  /** @type {Send} */
  const send = (command, parameters) =>
    request(`session/${sessionId}/${ROUTES[command]}`, command === "TakeScreenshot" ? undefined : parameters);
  return { tab: withMadeTouches(await tabOf(send, size)), close };
}
