// How far the built-in memberships move when a recording changes and the voice does not.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { concatenate, median, quantile, type Signal } from "@vq/core";
import { dataFolder, readCorpus, readSignal } from "@vq/corpora";
import { highPass, resample } from "@vq/dsp";
import { encodeWav } from "@vq/io";
import { addNoise, addReverb, telephoneBand } from "@vq/synth";
import { analyze } from "@vq/voice";
import { CLASSES } from "./measure.ts";
import { percent } from "./score.ts";

const FILES_PER_CORPUS = 12;
const LONGEST_SECONDS = 10;
/** RT60 in seconds, and the direct sound over the reverberation in dB. */
// biome-ignore format: a table
const ROOMS = [[0.5, 20], [0.5, 10], [0.3, 5], [0.5, 5], [0.8, 0]];

type Change = (signal: Signal) => Signal | Promise<Signal>;

const mapped =
  (change: (sample: number) => number) =>
  (signal: Signal): Signal => ({ ...signal, samples: signal.samples.map(change) });

function clipped(overDb: number): Change {
  return (signal) => {
    const limit = signal.samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) * 10 ** (-overDb / 20);
    return mapped((sample) => Math.max(-limit, Math.min(limit, sample)))(signal);
  };
}

function padded(seconds: number): Change {
  return ({ samples, rate }) => {
    const silence = new Float32Array(Math.round(seconds * rate));
    return { samples: concatenate([silence, samples, silence]), rate };
  };
}

function coded(extension: string, ...settings: string[]): Change {
  return async (signal) => {
    const folder = mkdtempSync(join(tmpdir(), "vq-"));
    const [plain, lossy] = [join(folder, "plain.wav"), join(folder, `lossy.${extension}`)];
    writeFileSync(plain, encodeWav(signal));
    execFileSync("ffmpeg", ["-v", "error", "-i", plain, "-ar", "48000", ...settings, lossy]);
    return readSignal(lossy).finally(() => rmSync(folder, { recursive: true }));
  };
}

const CHANGES: Record<string, Change> = {
  "gain of -20 dB": mapped((sample) => sample / 10),
  "the same, rounded to 16 bits": mapped((sample) => Math.round(sample * 3276.8) / 32_768),
  inverted: mapped((sample) => -sample),
  "44.1 kHz": (signal) => resample(signal, 44_100),
  "3 s of silence either side": padded(3),
  "3.004 s, which shifts the frames": padded(3.004),
  "MP3, 128 kbit/s": coded("mp3", "-b:a", "128k"),
  "Opus, 48 kbit/s": coded("opus", "-b:a", "48k"),
  ...Object.fromEntries([3, 6, 10, 15, 20].map((overDb) => [`clipped by ${overDb} dB`, clipped(overDb)])),
  ...Object.fromEntries(
    [30, 25, 20, 15, 10].map((snrDb) => [
      `white noise at ${snrDb} dB`,
      (signal: Signal) => addNoise(signal, { snrDb, color: "white" }),
    ]),
  ),
  ...Object.fromEntries(
    ROOMS.map(([rt60, directDb]) => [
      `room of ${rt60} s, ${directDb} dB under the direct sound`,
      (signal: Signal) => addReverb(signal, { rt60, directDb }),
    ]),
  ),
  "low cut at 200 Hz": (signal) => highPass(signal, 200),
  "nothing below 300 Hz": (signal) => telephoneBand(signal, { highHz: 8000 }),
  telephone: (signal) => telephoneBand(signal),
};

const data = dataFolder(process.argv[2]);
const signals: Signal[] = [];
for (const corpus of ["arctic", "fda", "emodb", join("pvqd", "audio")]) {
  const all = await readCorpus(join(data, corpus));
  for (let index = 0; index < FILES_PER_CORPUS; index++) {
    const { samples, rate } = all[Math.floor((index * all.length) / FILES_PER_CORPUS)].signal;
    signals.push({ samples: samples.slice(0, LONGEST_SECONDS * rate), rate });
  }
}

const judge = (signal: Signal): ReturnType<typeof analyze> => analyze(signal, { measures: ["phonation"] });
const originals = await Promise.all(signals.map(judge));
const rows = [];
for (const [change, apply] of Object.entries(CHANGES)) {
  // A word after the folder picks the changes whose names have it.
  if (!change.includes(process.argv[3] ?? "")) continue;
  const files = [];
  for (const [index, signal] of signals.entries()) {
    const { values, quality, warnings } = await judge(await apply(signal));
    const move = Math.max(...CLASSES.map((name) => Math.abs(values[name] - originals[index].values[name])));
    files.push({ move, quality, warnings, was: originals[index].quality });
  }
  const moves = files.map(({ move }) => move);
  rows.push({
    change,
    "median move": median(moves).toFixed(3),
    "largest move": quantile(moves, 1).toFixed(3),
    "other verdict": percent(files, ({ quality, was }) => quality !== undefined && quality !== was),
    warned: percent(files, ({ quality, warnings }) => quality !== undefined && warnings.length > 0),
    withheld: percent(files, ({ quality }) => quality === undefined),
  });
}
console.log(`${signals.length} real recordings; a move is the largest change of any membership`);
console.table(rows);
