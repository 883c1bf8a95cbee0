import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Whether Praat is on the PATH. */
export function hasPraat(): boolean {
  return spawnSync("praat", ["--version"]).status === 0;
}

/** The numbers that a script in ../praat prints. What Praat leaves undefined is NaN. */
export function praatNumbers(script: string, ...fields: readonly string[]): Float64Array {
  const path = fileURLToPath(new URL(`../praat/${script}.praat`, import.meta.url));
  const lines = execFileSync("praat", ["--run", path, ...fields], { encoding: "utf8" }).match(/\S+/g);
  return Float64Array.from(lines ?? [], Number);
}
