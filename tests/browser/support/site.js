// @ts-check
// Serves a download on loopback as a static host would, with compression.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {(path: string) => string} */
export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} */
const compressed = new Map();

export class Site {
  /** Change it to publish another release. */
  folder = inCheckout("dist/web");
  /** While it is false, every connection is cut. */
  online = true;
  /** Pages that stand beside the game's files or in their place, by name. @type {Record<string, string>} */
  pages = {};
  /** The size of each answer so far. @type {number[]} */
  sent = [];
  port = 0;

  #server = createServer(async (request, response) => {
    if (!this.online) return request.socket.destroy();
    const name = new URL(request.url ?? "", this.address).pathname.replace(/^\/echoes\//, "") || "index.html";
    const body = await this.#read(name);
    if (!body) return response.writeHead(404).end();
    this.sent.push(body.length);
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "no-store" }).end(body);
  });

  static async open() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.port = /** @type {import("node:net").AddressInfo} */ (site.#server.address()).port;
    return site;
  }

  /** In a folder, as on GitHub Pages. */
  get address() {
    return `http://127.0.0.1:${this.port}/echoes/`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** @param {string} name */
  async #read(name) {
    if (name in this.pages) return gzipSync(this.pages[name]);
    const path = join(this.folder, name);
    const bytes = compressed.has(path) ? undefined : await readFile(path).catch(() => undefined);
    if (bytes) compressed.set(path, gzipSync(bytes));
    return compressed.get(path);
  }
}
