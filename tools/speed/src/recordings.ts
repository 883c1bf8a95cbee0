import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { concatenate, durationOf, type Signal } from "@vq/core";
import { readSignal } from "@vq/corpora";
import { resample } from "@vq/dsp";
import { encodeWav } from "@vq/io";
import type { Bench } from "./bench.ts";

const WAV_HEADER_BYTES = 44;
/** Every recording of PVQD starts with a held vowel. Its loudest second is sought at this many places. */
const PLACES_TRIED = 40;

/** Every `step`-th recording of PVQD, so that all its sites are there. */
export function pvqdFiles({ settings }: Bench, step: number): string[] {
  const folder = join(settings.data, "pvqd/audio");
  const names = readdirSync(folder).sort();
  return names.filter((_, index) => index % step === 0).map((name) => join(folder, name));
}

/** A little over ten minutes of clinic recordings, as 16-bit WAV files at 16 kHz, which every peer reads. */
export function tenMinutes(bench: Bench): Promise<{ files: string[]; signals: Signal[]; seconds: number }> {
  return bench.once("ten minutes", async () => {
    const folder = bench.folder("ten-minutes");
    const made = { files: [] as string[], signals: [] as Signal[], seconds: 0 };
    for (const path of pvqdFiles(bench, 8)) {
      const signal = await readSignal(path);
      const file = join(folder, `${basename(path, ".flac")}.wav`);
      writeFileSync(file, encodeWav(signal));
      made.files.push(file);
      made.signals.push(signal);
      made.seconds += durationOf(signal);
    }
    if (made.seconds < 600) throw new Error("an eighth of pvqd/audio is less than ten minutes. Give the whole corpus.");
    return made;
  });
}

/** The first ten minutes of those, joined, at any rate. */
export async function joined(bench: Bench, rate: number): Promise<Signal> {
  const { signals } = await tenMinutes(bench);
  const samples = concatenate(signals.map((signal) => signal.samples)).subarray(0, 600 * signals[0].rate);
  return bench.once(`joined ${rate}`, () => resample({ samples, rate: signals[0].rate }, rate));
}

/** The loudest second among some of the first recording's, which is all voice. */
export async function oneSecond(bench: Bench, rate: number): Promise<string> {
  const { samples } = await joined(bench, rate);
  const energyOf = (part: Float32Array): number => part.reduce((sum, sample) => sum + sample * sample, 0);
  const parts = Array.from({ length: PLACES_TRIED }, (_, place) =>
    samples.subarray((place * rate) / 4).subarray(0, rate),
  );
  const loudest = parts.reduce((best, part) => (energyOf(part) > energyOf(best) ? part : best));
  writeFileSync(bench.path(`second-${rate}.wav`), encodeWav({ samples: loudest, rate }));
  return bench.path(`second-${rate}.wav`);
}

/** A stereo WAV file at 44.1 kHz that repeats the joined recordings. Its right channel is a quieter copy. */
export function longRecording(bench: Bench, minutes: number): Promise<string> {
  return bench.once(`long ${minutes}`, async () => {
    const { samples, rate } = await joined(bench, 44_100);
    const frames = Math.min(samples.length, 60 * minutes * rate);
    const stereo = new Float32Array(2 * frames);
    for (let index = 0; index < stereo.length; index++) stereo[index] = samples[index >> 1] / (1 + (index & 1));
    const bytes = Buffer.from(encodeWav({ samples: stereo, rate: 2 * rate }).buffer);
    const dataBytes = 4 * 60 * minutes * rate;
    // The encoder writes mono, so the header's sizes, channel count, rate and frame size are set here.
    bytes.writeUInt32LE(dataBytes + WAV_HEADER_BYTES - 8, 4);
    bytes.writeUInt16LE(2, 22);
    bytes.writeUInt32LE(rate, 24);
    bytes.writeUInt16LE(4, 32);
    bytes.writeUInt32LE(dataBytes, 40);
    const path = bench.path(`${minutes}-minutes.wav`);
    writeFileSync(path, bytes.subarray(0, WAV_HEADER_BYTES));
    for (let left = dataBytes; left > 0; left -= 4 * frames) {
      appendFileSync(path, bytes.subarray(WAV_HEADER_BYTES, WAV_HEADER_BYTES + left));
    }
    return path;
  });
}

/** A folder of `count` overlapping clips of the joined recordings. */
export async function clips(bench: Bench, count: number, seconds: number): Promise<string> {
  const { samples, rate } = await joined(bench, 16_000);
  const folder = bench.folder(`${count}-clips`);
  const step = Math.floor((samples.length - seconds * rate) / count);
  for (let clip = 0; clip < count; clip++) {
    const part = samples.subarray(clip * step, clip * step + seconds * rate);
    writeFileSync(join(folder, `${clip}.wav`), encodeWav({ samples: part, rate }));
  }
  return folder;
}
