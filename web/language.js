// @ts-check
// The page's language. The game chooses it, but the page needs one before the game has loaded.
import { WORDS } from "./built.js";
import { sendFor } from "./resources.js";

const KEY = "echoes language";
const WITH_OWN_LETTERS = ["ja", "zh-Hans"];

/** @param {string} tag */
const languageOf = (tag) => tag.split("-")[0].toLowerCase();

function lastLanguage() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** The game's last, or else what it will most likely choose. */
function likelyLanguage() {
  const tags = ["en", ...Object.keys(WORDS)];
  const wanted = [lastLanguage() ?? "", ...navigator.languages].map(languageOf);
  return wanted.map((each) => tags.find((tag) => languageOf(tag) === each)).find(Boolean) ?? "en";
}

document.documentElement.lang = likelyLanguage();

/** @type {(context: "page", english: string) => string} */
export const words = (_context, english) => WORDS[document.documentElement.lang]?.[english] ?? english;

/** So that the title is in its language from the first frame. */
export function sendForLanguage() {
  const tag = document.documentElement.lang;
  return Promise.all([
    tag in WORDS && sendFor(`languages/${tag}.po`),
    WITH_OWN_LETTERS.includes(tag) && sendFor(`letters/${tag}.txt`),
  ]);
}

export const languageFunctions = () => ({
  systemLanguages: () => navigator.languages.map((tag) => new TextEncoder().encode(tag)),
  /** @param {string} tag */
  setLanguage(tag) {
    document.documentElement.lang = tag;
    try {
      localStorage.setItem(KEY, tag);
    } catch {
      // Then the next visit's title is in English for a moment.
    }
  },
});
