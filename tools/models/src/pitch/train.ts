// Trains the pitch network and writes it into @vq/dsp. Then scores the recipe on each speaker left out in turn.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encode } from "@vq/core";
import { dataFolder, frameErrors, readCorpus, readPitch } from "@vq/corpora";
import { trackPitch } from "@vq/dsp";
import { examplesOf, fitPitchNetwork } from "./fit.ts";
import { realMaterial, syntheticMaterial } from "./material.ts";

const WEIGHTS = new URL("../../../../packages/dsp/src/pitch/pitch.weights.json", import.meta.url);

const recordings = await readCorpus(join(dataFolder(process.argv[2]), "arctic"));
const speakers = [...new Set(recordings.map(({ speaker }) => speaker))];
const recordingsOf = (name: string): typeof recordings => recordings.filter(({ speaker }) => speaker === name);
const real = speakers.map((name) => Array.from(realMaterial(recordingsOf(name)), examplesOf).flat());
const synthetic = Array.from(syntheticMaterial(), examplesOf).flat();

await writeFile(WEIGHTS, `${encode(fitPitchNetwork([real, synthetic].flat(2)))}\n`);
console.log(`Trained on ${real.flat().length} frames of CMU ARCTIC and ${synthetic.length} synthetic ones.`);

const heldOut = speakers.flatMap((name, left) => {
  const network = fitPitchNetwork([real.toSpliced(left, 1), synthetic].flat(2));
  const pairs = recordingsOf(name).map(({ path, signal }) => ({
    found: trackPitch(signal, {}, network).values,
    truth: readPitch(path),
  }));
  console.log(`${name} left out: frame error ${(100 * frameErrors(pairs).frameError).toFixed(2)} %`);
  return pairs;
});
console.log(`All speakers, each left out: frame error ${(100 * frameErrors(heldOut).frameError).toFixed(2)} %`);
