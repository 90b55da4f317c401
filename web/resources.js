// @ts-check
// Fetches the translations and the letters as the game asks for them. See src/resources/resources.hpp.
import { LARGE_FONT } from "./built.js";

const RETRY_MS = 10_000;
const LARGE_FONT_CACHE = "echoes letters";

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Map<string, Promise<void>>} */
const asked = new Map();

/**
 * No service worker answers a first visit's requests, though it has kept the files. In another site's frame there may
 * be no caches.
 * @param {URL} url
 */
const kept = (url) => globalThis.caches?.match(url).catch(() => undefined);

/**
 * The large font comes this way. Few players need it, so the service worker leaves it out.
 * @param {URL} url
 */
async function fetchAndKeep(url) {
  const response = await fetch(url);
  const cache = await globalThis.caches?.open(LARGE_FONT_CACHE).catch(() => undefined);
  if (response.ok) await cache?.put(url, response.clone()).catch(console.warn);
  return response;
}

/** @param {string} name */
async function load(name) {
  try {
    const isLargeFont = name === "letters/all.txt";
    const url = isLargeFont ? new URL(LARGE_FONT, document.baseURI) : new URL(name, import.meta.url);
    const response = (await kept(url)) ?? (await (isLargeFont ? fetchAndKeep(url) : fetch(url)));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch (error) {
    console.warn(error);
    setTimeout(() => asked.delete(name), RETRY_MS);
  }
}

/**
 * It never fails. The game goes on in English, or with boxes for letters, and asks again.
 * @param {string} name
 */
export function sendFor(name) {
  if (!asked.has(name)) asked.set(name, load(name));
  return asked.get(name);
}

export const resourceFunctions = () => ({
  /** @param {Uint8Array[]} parts */
  resource([part]) {
    const name = new TextDecoder().decode(part);
    const bytes = arrived.get(name);
    if (!bytes) sendFor(name);
    return bytes ? [bytes] : [];
  },
});
