// Trains the two networks, and writes their weights into @vq/lf-ann.
import { writeFileSync } from "node:fs";
import { createRandom, encode } from "@vq/core";
import { trainLfNetworks } from "@vq/lf-ann";
import { anyShape, makeExamples, typicalShape } from "./examples.ts";

const SEED = 1;
const PULSES_PER_F0 = 1000;
/** Where the harmonics fit several shapes, this share tips the networks towards the one that a voice would have. */
const TYPICAL_SHARE = 0.25;
const WEIGHTS = new URL("../../../packages/lf-ann/src/lf.weights.json", import.meta.url);

console.error("Making the pulses");
const examples = makeExamples(
  createRandom(SEED, "training pulses"),
  (random) => (random.uniform() < TYPICAL_SHARE ? typicalShape(random) : anyShape(random)),
  PULSES_PER_F0,
);
const networks = trainLfNetworks(examples, {
  seed: SEED,
  onProgress: (share) => Number.isInteger(10 * share) && console.error(`Trained ${Math.round(100 * share)} %`),
});
writeFileSync(WEIGHTS, `${encode(networks)}\n`);
