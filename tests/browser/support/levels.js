// @ts-check
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inCheckout } from "./site.js";

/** The share code of Stroll, which is cleared by holding right, under any name. A native build makes it. */
export function strollCode(name = "Stroll") {
  const folder = mkdtempSync(join(tmpdir(), "echoes-"));
  const file = join(folder, "stroll.toml");
  try {
    writeFileSync(file, readFileSync(inCheckout("tests/browser/support/stroll.toml"), "utf8").replace("Stroll", name));
    return execFileSync(process.env.ECHOES ?? "echoes", ["share", file], { encoding: "utf8" }).trim();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
