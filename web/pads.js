// @ts-check
// Shakes a pad, which SDL cannot do in a browser.

/** A stick that leans further than this is in a hand. */
const LEAN = 0.3;

/** @type {(pad: Gamepad | null) => boolean} */
const isWorked = (pad) =>
  pad !== null && (pad.buttons.some((button) => button.pressed) || pad.axes.some((axis) => Math.abs(axis) > LEAN));

/** The functions that src/platform/page/pads.cpp calls. */
export function padFunctions() {
  let inUse = -1;
  return {
    notePadInUse() {
      inUse = navigator.getGamepads().findIndex(isWorked);
    },

    canRumble: () => ("Gamepad" in window && "vibrationActuator" in Gamepad.prototype ? "true" : ""),

    /** @param {string} effect The strength, from 0 to 1, and the milliseconds. */
    rumble(effect) {
      const [strength, duration] = effect.split(" ").map(Number);
      const motors = navigator.getGamepads()[inUse]?.vibrationActuator;
      motors?.playEffect("dual-rumble", { duration, strongMagnitude: strength, weakMagnitude: strength }).catch(() => {});
    },
  };
}
