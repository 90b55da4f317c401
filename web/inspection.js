// @ts-check
// A canvas tells a test nothing, so the game describes its screen when asked: `await echoes.inspectScreen()`.

/** @typedef {{x: number, y: number, width: number, height: number}} Box In CSS pixels. */
/**
 * @typedef {object} Screen
 * @property {boolean} changing One scene is giving way to another.
 * @property {boolean} saved The browser has stored every change.
 * @property {{text: string, box: Box}[]} lines All the text that is drawn.
 * @property {{name: string, label: string, tip: string, box: Box, window: Box}[]} widgets A widget shows where its
 *   box lies in the window that it scrolls in.
 * @property {Record<string, Box>} buttons The touch controls, by action.
 * @property {{x: number, y: number, grounded: boolean, casts: number, clock: number} | null} spirit After the
 *   player's last step, in the map's pixels.
 */

/** src/game/main_loop.cpp calls the last two after each frame. */
export function inspectionFunctions() {
  /** @type {((screen: Screen) => void)[]} */
  const waiting = [];
  return {
    /** @returns {Promise<Screen>} */
    inspectScreen: () => new Promise((resolve) => waiting.push(resolve)),
    wantsScreen: () => (waiting.length ? "true" : ""),
    /** @param {string} json */
    showScreen(json) {
      for (const resolve of waiting.splice(0)) resolve(JSON.parse(json));
    },
  };
}
