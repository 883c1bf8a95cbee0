import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { concatenate, createRandom, type Signal, VOICING } from "@vq/core";
import { readSignal } from "@vq/corpora";
import { encodeWav } from "@vq/io";
import { extractFile } from "@vq/node";
import { applyChannel, randomChannel } from "@vq/synth";
import { type Analysis, catalog, createAnalyzer } from "@vq/voice";
import { manifest, PVQD } from "./estimates.ts";

export const FEATURES: readonly string[] = catalog.sets["severity-features"];

const analyzer = await createAnalyzer({ measures: ["severity", "severity-features"] });

/** Asks as the experiment does, so that one cache serves both. Recordings are not screened for noise or echo. */
export async function measureFile(path: string): Promise<Analysis> {
  return analyzer.interpret([await extractFile(resolve(PVQD, path), { wanted: [VOICING, ...FEATURES] })]);
}

/** About half a frame at 16 kHz. */
const SHIFT_SAMPLES = 77;

/** Changes that leave the voice as it was. Each is made to one recording in `every`, since their effects are alike. */
export const COPIES = {
  room: {
    every: 2,
    change: (audio: Signal, file: string): Signal =>
      applyChannel(audio, randomChannel(createRandom("severity room", file)), file),
  },
  shift: {
    every: 3,
    change: (audio: Signal): Signal => ({
      ...audio,
      samples: concatenate([new Float32Array(SHIFT_SAMPLES), audio.samples]),
    }),
  },
} as const;

/** The features of one kind of copy, by row of the manifest. */
export async function measureCopies(kind: keyof typeof COPIES): Promise<Map<number, Analysis["values"]>> {
  const { every, change } = COPIES[kind];
  const folder = mkdtempSync(join(tmpdir(), "vq-copies-"));
  const copies = new Map<number, Analysis["values"]>();
  try {
    for (let row = 0; row < manifest.length; row += every) {
      const { file } = manifest[row];
      const path = join(folder, "copy.wav");
      writeFileSync(path, encodeWav(change(await readSignal(resolve(PVQD, file)), file)));
      copies.set(row, (await measureFile(path)).values);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return copies;
}
