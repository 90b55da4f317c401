// @ts-check
import { showSheet } from "./sheet.js";

/** Long enough for a player to say where a download should go. */
const DOWNLOAD_LIFE_MS = 10 * 60 * 1000;

/** @type {(name: string, bytes: BlobPart) => void} */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  // A phone would add an extension of its own to what it takes for text.
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** @param {(files: File[]) => void} take */
export function takeDrops(take) {
  // Left alone, the browser would leave the game to show the file.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * Returns the function that opens it.
 * @param {(files: File[]) => void} take
 * @returns {(words: { title: string, choose: string, close: string }) => void}
 */
export function addPicker(take) {
  // It takes any kind of file, since a phone knows no .toml and would grey those out.
  const input = document.body.appendChild(document.createElement("input"));
  input.type = "file";
  input.multiple = true;
  input.hidden = true;
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    input.value = "";
  });
  return ({ title, choose, close }) => {
    try {
      // Unlike `click`, it throws when it is refused.
      input.showPicker();
    } catch {
      showSheet({ title, buttons: [[choose, () => input.click()]], close });
    }
  };
}
