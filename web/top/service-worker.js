// @ts-check
// Keeps a release for use offline. A running game has all of its files, so a new release changes only the next start.

/** tools/dist/page fills these in: the release's folder, and the hash of each file by its address. */
const RELEASE = "@RELEASE@";
/** @type {Record<string, string>} */
const FILES = JSON.parse('@FILES@');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share the origin, and so its caches. */
const PREFIX = `echoes ${scope} `;
const PAGE = new URL("index.html", scope).href;

/** It fails, and the old release stays, unless every file comes with the right hash. */
async function keepRelease() {
  const name = PREFIX + RELEASE;
  const isNew = !(await caches.has(name));
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  try {
    await (await caches.open(name)).addAll(requests);
  } catch (error) {
    if (isNew) await caches.delete(name);
    throw error;
  }
  await worker.skipWaiting();
}

/** The last of them stays, for a page that is loading from it just now. */
async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === scope ? PAGE : origin + pathname;
  const kept = await caches.match(address, { cacheName: PREFIX + RELEASE, ignoreVary: true });
  return kept ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
