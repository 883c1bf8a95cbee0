import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { concatenate, type Signal } from "@vq/core";
import { readCorpus, readSignal } from "@vq/corpora";
import { resample } from "@vq/dsp";
import { readChannels } from "@vq/io";
import { openAudioFile } from "@vq/node";
import { addNoise, addReverb } from "@vq/synth";
import { analyze } from "@vq/voice";
import { DATA, estimate, manifest, PVQD, spreadOf } from "./estimates.ts";

/** One recording in this many is changed, in order of grade. */
const EVERY = 11;
/** No whole number of frames, so that the frames fall elsewhere on the voice. Training has another shift. */
const SILENCE_SAMPLES = 80_043;

const scaled = ({ samples, rate }: Signal, gain: number): Signal => ({ samples: samples.map((x) => gain * x), rate });
const gradeOf = async (audio: Signal): Promise<number> => (await estimate(audio)).values.grbas_grade;

const CHANGES: Record<string, (audio: Signal) => Signal> = {
  "30 dB quieter": (audio) => scaled(audio, 10 ** -1.5),
  inverted: (audio) => scaled(audio, -1),
  "5 s of silence at each end": ({ samples, rate }) => {
    const silence = new Float32Array(SILENCE_SAMPLES);
    return { samples: concatenate([silence, samples, silence]), rate };
  },
  "44.1 kHz": (audio) => resample(audio, 44_100),
  "11.025 kHz": (audio) => resample(audio, 11_025),
  "8 kHz": (audio) => resample(audio, 8000),
  "noise 30 dB down": (audio) => addNoise(audio, { snrDb: 30 }),
  "a room of 0.5 s, 20 dB under the direct sound": (audio) => addReverb(audio, { rt60: 0.5, directDb: 20 }),
  "a room of 0.5 s, 10 dB under": (audio) => addReverb(audio, { rt60: 0.5, directDb: 10 }),
  "a room of 0.3 s, 5 dB under": (audio) => addReverb(audio, { rt60: 0.3, directDb: 5 }),
  "a room of 0.5 s, 5 dB under": (audio) => addReverb(audio, { rt60: 0.5, directDb: 5 }),
};

/** How far changes that leave the voice as it was move the grade. */
export async function checkRobustness(): Promise<void> {
  const byGrade = manifest.toSorted((one, other) => Number(other.grbas_grade) - Number(one.grbas_grade));
  const moves = new Map(Object.keys(CHANGES).map((name) => [name, [] as number[]]));
  for (const { file } of byGrade.filter((_, index) => index % EVERY === 0)) {
    const audio = await readSignal(resolve(PVQD, file));
    const grade = await gradeOf(audio);
    for (const [name, change] of Object.entries(CHANGES)) {
      moves.get(name)?.push(Math.abs((await gradeOf(change(audio))) - grade));
    }
  }
  for (const [name, values] of moves) console.log(`Grade moved, ${name}: ${spreadOf(values)}`);

  const originals: number[] = [];
  for (const name of await readdir(join(PVQD, "originals"))) {
    const file = await openAudioFile(join(PVQD, "originals", name));
    const { values } = await analyze(
      { channels: await readChannels(file), rate: file.rate },
      { measures: ["severity"] },
    );
    const copy = await readSignal(join(PVQD, "audio", `${name.split("_")[0]}.flac`));
    originals.push(Math.abs(values.grbas_grade - (await gradeOf(copy))));
  }
  console.log(`Grade moved, as published against 16 kHz: ${spreadOf(originals)}`);
}

/** The grades of healthy speakers who read other sentences in other rooms. */
export async function checkHealthy(): Promise<void> {
  const recordings = await readCorpus(join(DATA, "arctic"));
  for (const speaker of new Set(recordings.map((recording) => recording.speaker))) {
    const signals = recordings.filter((recording) => recording.speaker === speaker).map(({ signal }) => signal);
    const together = await gradeOf({ ...signals[0], samples: concatenate(signals.map(({ samples }) => samples)) });
    const singly: number[] = [];
    for (const signal of signals) singly.push(await gradeOf(signal));
    console.log(`ARCTIC ${speaker}: grade ${together.toFixed(2)} from all sentences. One by one: ${spreadOf(singly)}`);
  }
}
