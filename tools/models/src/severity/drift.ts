// Measures how the severity features move when the voice does not, and writes that into @vq/voice for train.ts.
import { writeFile } from "node:fs/promises";
import { encode } from "@vq/core";
import { FEATURES, measureCopies, measureFile } from "./copies.ts";
import { manifest } from "./estimates.ts";
import { useFreshCache } from "./fresh-cache.ts";

/**
 * How many times a squared move counts against a squared error. A shift's moves are small, and cost nothing to remove.
 * A room's are partly those of a disorder, so more weight costs accuracy on clean recordings.
 */
const WEIGHTS = { room: 0.3, shift: 60 } as const;

useFreshCache();
const products = new Float64Array((FEATURES.length * (FEATURES.length + 1)) / 2);
for (const kind of ["room", "shift"] as const) {
  const copies = await measureCopies(kind);
  for (const [row, copy] of copies) {
    const { values } = await measureFile(manifest[row].file);
    const changes = FEATURES.map((name) => copy[name] - values[name] || 0);
    const pairs = changes.flatMap((one, at) => changes.slice(0, at + 1).map((other) => one * other));
    for (const [at, product] of pairs.entries()) products[at] += (WEIGHTS[kind] * product) / copies.size;
  }
}
await writeFile(
  new URL("../../../../packages/voice/src/severity/models/drift.weights.json", import.meta.url),
  `${encode({ columns: FEATURES, products: new Float32Array(products) })}\n`,
);
