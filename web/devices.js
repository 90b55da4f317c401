// @ts-check
// Joins the game to the keys, pads, speakers and display.
import { displayFunctions } from "./display.js";
import { Field } from "./field.js";
import { keyFunctions } from "./keys.js";
import { padFunctions } from "./pads.js";
import { soundFunctions } from "./sound.js";

/**
 * @param {Parameters<typeof soundFunctions>[0]} game
 * @param {HTMLCanvasElement} canvas
 */
export function deviceFunctions(game, canvas) {
  const field = new Field(canvas);
  return {
    ...field.functions(),
    ...keyFunctions(field),
    ...padFunctions(),
    ...soundFunctions(game),
    ...displayFunctions(canvas),
  };
}
