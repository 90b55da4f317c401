// @ts-check
// tools/dist/page fills these in.

/** Its address from the page. */
export const LARGE_FONT = "@LARGE_FONT@";

/** @type {Record<string, Record<string, string>>} The page's own words, by each language's tag and their English. */
export const WORDS = {/* @WORDS@ */};
