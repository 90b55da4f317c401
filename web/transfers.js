// @ts-check
// The ways in and out of the game for links, files and the clipboard. The game gives the words for each sheet.
import { Arrivals, textsOf } from "./transfers/arrivals.js";
import { Clipboard } from "./transfers/clipboard.js";
import { addPicker, download, takeDrops } from "./transfers/files.js";
import { followLinks, ownAddress, share } from "./transfers/links.js";
import { closeSheet } from "./transfers/sheet.js";

/** What src/platform/page/clipboard.cpp and links_and_files.cpp call. */
export function openTransfers() {
  const arrivals = new Arrivals();
  const clipboard = new Clipboard();
  let largestFile = Infinity;

  /** @param {File[]} files */
  async function takeFiles(files) {
    for (const file of files) {
      // A folder cannot be read.
      const bytes = file.size <= largestFile && (await file.arrayBuffer().catch(() => undefined));
      if (bytes) arrivals.add("file", file.name, new Uint8Array(bytes));
      else arrivals.add("unreadable", file.name);
    }
  }
  const openPicker = addPicker(takeFiles);
  takeDrops(takeFiles);
  followLinks((code) => arrivals.add("link", code));

  return {
    ownAddress,
    closeSheet,
    clipboard: () => clipboard.justPasted,
    glanceAtClipboard() {
      clipboard.glance().then((text) => text && arrivals.add("paste", text));
    },
    /** @param {Uint8Array[]} parts */
    takeArrivals(parts) {
      largestFile = Number(textsOf(parts)[0]);
      clipboard.beginFrame();
      return arrivals.take();
    },
    /** @param {Uint8Array[]} parts */
    setClipboard(parts) {
      const [text, title, copy, close] = textsOf(parts);
      clipboard.copy(text, { title, copy, close });
    },
    /** @param {Uint8Array[]} parts */
    askForClipboard(parts) {
      const [title, use, close] = textsOf(parts);
      clipboard.read({ title, use, close }, (text) => arrivals.add("paste", text));
    },
    /** @param {Uint8Array[]} parts */
    share(parts) {
      const [title, text, shareLabel, copy, close] = textsOf(parts);
      const words = { title, share: shareLabel, copy, close };
      share(text, words, () => clipboard.copy(text, words, () => arrivals.add("copied", text)));
    },
    /** @param {Uint8Array<ArrayBuffer>[]} parts */
    download([name, bytes]) {
      download(textsOf([name])[0], bytes);
    },
    /** @param {Uint8Array[]} parts */
    pickFile(parts) {
      const [title, choose, close] = textsOf(parts);
      openPicker({ title, choose, close });
    },
  };
}
