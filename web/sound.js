// @ts-check
// Keeps the sound going whenever the browser lets it, and the page is in sight.

/** Browsers differ on which of these allow sound, and none does for Esc, so each one tries again. */
const WAKING_EVENTS = ["pointerdown", "pointerup", "touchend", "keydown", "keyup", "focus", "pageshow"];
/** Long enough for speakers that are allowed to start. */
const PATIENCE_MS = 2000;

/**
 * The functions that src/platform/page/sound.cpp calls.
 * @param {{SDL2?: {audioContext?: AudioContext}}} game SDL keeps its context here.
 */
export function soundFunctions(game) {
  const context = () => game.SDL2?.audioContext;
  const isHeld = () => !document.hidden && context() !== undefined && context()?.state !== "running";
  /** What has come of a pad's tries since sound last played. @type {"none" | "made" | "refused" | "told"} */
  let padTry = "none";

  function follow() {
    // A refusal, as during a telephone call, is met by the next try.
    if (document.hidden) context()?.suspend().catch(() => {});
    else if (isHeld()) context()?.resume().catch(() => {});
  }
  for (const type of WAKING_EVENTS) addEventListener(type, follow, { capture: true });
  document.addEventListener("visibilitychange", follow);

  return {
    watchSound() {
      context()?.addEventListener("statechange", follow);
      follow();
    },

    soundState() {
      const state = context()?.state;
      if (state === "running") padTry = "none";
      // SDL would close it again, which is an error.
      if (state === "closed" && game.SDL2) game.SDL2.audioContext = undefined;
      return state;
    },

    wakeSound() {
      follow();
      if (padTry !== "none" || !isHeld()) return;
      padTry = "made";
      setTimeout(() => (padTry = isHeld() ? "refused" : "none"), PATIENCE_MS);
    },

    takeSoundRefusal() {
      if (padTry !== "refused") return "";
      padTry = "told";
      return "true";
    },

    /** @param {string} type */
    setAudioSession(type) {
      const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
      if (audioSession) audioSession.type = type;
    },
  };
}
