// @ts-check
// What the browser does to the picture of its own accord: it leaves fullscreen, and it takes the WebGL context away.

let changing = false;

/** @param {boolean} on */
function setFullscreen(on) {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  changing = true;
  // The whole page, so that a field being typed in comes too. A browser may refuse, and the game plays on.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen())
    .catch(() => {})
    .finally(() => (changing = false));
}

/**
 * The functions that src/platform/page/display.cpp calls.
 * @param {HTMLCanvasElement} canvas
 */
export function displayFunctions(canvas) {
  let restored = false;
  // Without this, the browser never gives the context back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => (restored = true));

  return {
    canFullscreen: () => (document.fullscreenEnabled ? "true" : ""),
    setFullscreen: (/** @type {string} */ on) => setFullscreen(on === "true"),
    fullscreenState: () => (changing ? "changing" : document.fullscreenElement ? "on" : "off"),

    takeContextState() {
      // The event for a loss comes late, and nothing may be drawn meanwhile.
      if (canvas.getContext("webgl")?.isContextLost()) return "lost";
      if (!restored) return "";
      restored = false;
      return "restored";
    },
  };
}
