// @ts-check
// What passes between the page and src/storage/files/browser_database.cpp: lists of parts, each of them bytes.
//   a commit: VERSION, then any of "expect" PATH VERSION, "file" PATH MODIFIED BYTES, and "gone" PATH
//   news: any of "file" PATH MODIFIED BYTES VERSION, "gone" PATH, and a verdict

/** @typedef {import("./database.js").FileNews | import("./database.js").Verdict} News */

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @param {Uint8Array[]} parts */
export function commitFrom(parts) {
  let taken = 0;
  const text = () => decoder.decode(parts[taken++]);
  /** @type {import("./database.js").Commit} */
  const commit = { version: text(), expected: [], changes: [] };
  while (taken < parts.length) {
    const [kind, path] = [text(), text()];
    if (kind === "expect") commit.expected.push({ path, version: text() });
    if (kind === "file") commit.changes.push({ path, contents: { modified: Number(text()), bytes: parts[taken++] } });
    if (kind === "gone") commit.changes.push({ path });
  }
  return commit;
}

/** @param {News} news */
function fieldsOf(news) {
  if (typeof news === "string") return [news];
  const { path, file } = news;
  return file ? ["file", path, String(file.modified), file.bytes, file.version] : ["gone", path];
}

/** @type {(news: News[]) => Uint8Array[]} */
export const partsOf = (news) =>
  news.flatMap(fieldsOf).map((field) => (typeof field === "string" ? encoder.encode(field) : field));
