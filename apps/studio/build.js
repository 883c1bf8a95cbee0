import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Builds the studio into a folder, as the command's bundle does beside itself. */
export async function buildStudio(outDir) {
  await build({ root: fileURLToPath(new URL(".", import.meta.url)), logLevel: "warn", build: { outDir } });
}
