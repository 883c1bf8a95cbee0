import { join } from "node:path";
import { createRandom, type Signal } from "@vq/core";
import { readCorpus, readManifest, readSignal } from "@vq/corpora";
import { resample } from "@vq/dsp";
import { applyChannel } from "@vq/synth";
import type { PhonationInputs } from "@vq/voice";
import { measure } from "./measure.ts";
import {
  membershipsAt,
  randomHighNote,
  randomSetting,
  randomTextbookVoice,
  render,
  variedChannel,
} from "./synthetic.ts";

/** A measured recording, and what the model should learn from it. */
export interface Example {
  readonly inputs: PhonationInputs;
  /** Such as "emodb anger". Recordings that were put through another channel have none, and are not scored. */
  readonly group?: string;
  readonly sex?: string;
  /** The round of scoring in which its speaker is left out. Synthetic voices have none. */
  readonly fold?: number;
  /** In breathy, modal and tense. */
  readonly memberships: readonly number[];
  /** How many of its frames are trained on, on average. */
  readonly frames: number;
}

export const FOLDS = 5;

/** How many voices of each kind are made, and how many frames each gives. */
const SYNTHETIC = [
  { settingOf: randomSetting, count: 2000, frames: 2.5 },
  { settingOf: randomHighNote, count: 1200, frames: 1 },
  { settingOf: randomTextbookVoice, count: 700, frames: 1 },
];

/** Acted emotion stands in for voice quality. These memberships are model-labelled, one for each emotion. */
const EMOTIONS: Record<string, readonly number[]> = {
  anger: [0, 0.1, 0.9],
  neutral: [0, 1, 0],
  sadness: [0.9, 0.1, 0],
};
const EMODB_WOMEN = ["s08", "s09", "s13", "s14", "s16"];
const WOMEN = ["slt", "clb", "sb"];

/** How many frames each recording gives, so that no corpus and no quality outweighs the others. */
const FRAMES = {
  arctic: 4,
  anger: 4.5,
  emodb: 13,
  pvqdBreathy: 29,
  pvqdModal: 4,
  pvqdMixed: 1.5,
} as const;
const SPEEDS = [0.8, 0.9, 1, 1.1, 1.2];
const MAJORITY = 0.66;
const MOST_STRAIN = 0.35;

/** Numbers speakers in turn, so that each fold gets its share of a corpus. */
function foldCounter(): (speaker: string) => number {
  const folds = new Map<string, number>();
  return (speaker) => folds.get(speaker) ?? (folds.set(speaker, folds.size % FOLDS).get(speaker) as number);
}

/** A recording as it is, and again as a larger or smaller speaker in another room with another microphone. */
async function withCopy(signal: Signal, name: string, example: Omit<Example, "inputs">): Promise<Example[]> {
  const random = createRandom("phonation", "channel", name);
  const played = { ...signal, rate: Math.round(signal.rate * random.pick(SPEEDS)) };
  const copy = await measure(applyChannel(resample(played, signal.rate), variedChannel(random)));
  return [
    { ...example, inputs: await measure(signal) },
    { ...example, inputs: copy, group: undefined },
  ];
}

/** Healthy reading, acted emotion and clinic voices. `fda` and `hillenbrand` are only ever scored. */
export async function realExamples(data: string): Promise<Example[]> {
  const examples: Example[] = [];
  const plain = { memberships: [0, 1, 0], frames: 0, fold: 0 };
  const sexOf = (speaker: string): string => ([...WOMEN, ...EMODB_WOMEN].includes(speaker) ? "F" : "M");

  let foldOf = foldCounter();
  for (const [index, { signal, speaker }] of (await readCorpus(join(data, "arctic"))).entries()) {
    const example = { ...plain, group: "arctic", sex: sexOf(speaker), fold: foldOf(speaker), frames: FRAMES.arctic };
    examples.push(...(await withCopy(signal, `arctic ${index}`, example)));
  }
  for (const { signal, speaker } of await readCorpus(join(data, "fda"))) {
    examples.push({ ...plain, group: "fda", sex: sexOf(speaker), inputs: await measure(signal) });
  }
  for (const { signal } of await readCorpus(join(data, "hillenbrand"))) {
    examples.push({ ...plain, group: "hillenbrand", inputs: await measure(signal) });
  }

  foldOf = foldCounter();
  for (const { file, speaker, emotion } of await readManifest(join(data, "emodb", "manifest.csv"))) {
    const example = {
      group: `emodb ${emotion}`,
      sex: sexOf(speaker),
      fold: foldOf(speaker),
      memberships: EMOTIONS[emotion],
      frames: emotion === "anger" ? FRAMES.anger : FRAMES.emodb,
    };
    examples.push(...(await withCopy(await readSignal(join(data, "emodb", file)), file, example)));
  }

  foldOf = foldCounter();
  for (const row of await readManifest(join(data, "pvqd", "manifest.csv"))) {
    // PVQD's third class is the strain of a disordered voice, which is not this model's tenseness.
    const [breathy, modal, strained] = [row.breathy, row.modal, row.tense].map(Number);
    const fold = foldOf(row.speaker);
    if (strained > MOST_STRAIN) continue;
    const kind = breathy > MAJORITY ? "Breathy" : modal > MAJORITY ? "Modal" : "Mixed";
    const share = kind === "Breathy" ? 1 : breathy / (breathy + modal);
    const inputs = await measure(await readSignal(join(data, "pvqd", row.file)));
    examples.push({
      inputs,
      group: `pvqd ${kind.toLowerCase()}`,
      sex: row.sex,
      fold,
      memberships: [share, 1 - share, 0],
      frames: FRAMES[`pvqd${kind}`],
    });
  }
  return examples;
}

/** Speech and song at every tension, with pitch, vocal tract, room and microphone drawn apart from it. */
export async function syntheticExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { count, frames, settingOf } of SYNTHETIC) {
    for (let made = 0; made < count; made++) {
      const index = examples.length;
      const tension = createRandom("phonation", "tension", index).uniform(-1.35, 1.35);
      const inputs = await measure(render(settingOf("train", index), tension));
      examples.push({ inputs, memberships: membershipsAt(tension), frames });
    }
  }
  return examples;
}
