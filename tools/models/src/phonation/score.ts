import type { Model } from "@vq/core";
import { auc } from "@vq/stats";
import { fitPhonationModel } from "./fit.ts";
import { type Example, FOLDS } from "./material.ts";
import { CLASSES, measure, type Verdict, verdictOf } from "./measure.ts";
import { randomSetting, render, type Setting } from "./synthetic.ts";

const READING = ["arctic", "fda", "emodb neutral"];
const FRESH_SETTINGS = 150;

/** The per cent of the items that pass a test. */
export function percent<Item>(items: readonly Item[], passes: (item: Item) => boolean): string {
  return `${((100 * items.filter(passes).length) / items.length).toFixed(0)} %`;
}

/** Prints the verdicts on real recordings, each by a model that was trained without its speaker. */
export function scoreLeftOut(examples: readonly Example[]): void {
  const scored = Array.from({ length: FOLDS }, (_, left) => {
    const model = fitPhonationModel(examples.filter(({ fold }) => fold !== left));
    return examples
      .filter(({ fold, group }) => fold === left && group)
      .map((example) => ({ ...example, ...verdictOf(example.inputs, model) }));
  }).flat();
  const inGroup = (name: string): typeof scored => scored.filter(({ group }) => group === name);
  const reading = READING.flatMap(inGroup);
  const groups = {
    "plain reading, women": reading.filter(({ sex }) => sex === "F"),
    "plain reading, men": reading.filter(({ sex }) => sex === "M"),
    ...Object.fromEntries(
      [...new Set(scored.map(({ group = "" }) => group))].sort().map((name) => [name, inGroup(name)]),
    ),
  };
  console.log("Real recordings, with each speaker left out of training");
  console.table(Object.entries(groups).map(([group, files]) => ({ group, files: files.length, ...sharesOf(files) })));
  const tensions = (emotion: string): number[] => inGroup(`emodb ${emotion}`).map(({ tension }) => tension);
  console.log(
    `AUC of tense − breathy, anger against neutral: ${auc(tensions("anger"), tensions("neutral")).toFixed(3)}`,
  );
  console.log(
    `AUC of tense − breathy, neutral against sadness: ${auc(tensions("neutral"), tensions("sadness")).toFixed(3)}`,
  );
}

function sharesOf(verdicts: readonly Verdict[]): Record<string, string> {
  return Object.fromEntries(CLASSES.map((name) => [name, percent(verdicts, ({ quality }) => quality === name)]));
}

/** Prints the verdicts on fresh synthetic voices, each made breathy, modal and tense, and again an octave higher. */
export async function scoreSynthetic(model: Model): Promise<void> {
  const threeWays = async (setting: Setting): Promise<Verdict[]> =>
    Promise.all([-1, 0, 1].map(async (tension) => verdictOf(await measure(render(setting, tension)), model)));
  const voices: { low: Verdict[]; high: Verdict[] }[] = [];
  for (let index = 0; index < FRESH_SETTINGS; index++) {
    const drawn = randomSetting("score", index);
    const f0 = drawn.f0 > 300 ? drawn.f0 / 2 : drawn.f0;
    voices.push({ low: await threeWays({ ...drawn, f0 }), high: await threeWays({ ...drawn, f0: 2 * f0 }) });
  }
  console.log(`\nSynthetic voices: ${FRESH_SETTINGS} fresh speakers and channels, in speech and song`);
  console.table(
    CLASSES.map((made, at) => ({
      made,
      "called so": percent(voices, ({ low }) => low[at].quality === made),
      "an octave higher": percent(voices, ({ high }) => high[at].quality === made),
      "same verdict at both": percent(voices, ({ low, high }) => low[at].quality === high[at].quality),
    })),
  );
  const triples = voices.flatMap(({ low, high }) => [low, high]);
  console.log(
    `Tense scores tenser than modal at the same pitch: ${percent(triples, ([, modal, tense]) => tense.tension > modal.tension)}`,
  );
  console.log(
    `Breathy scores breathier than modal at the same pitch: ${percent(triples, ([breathy, modal]) => breathy.breathy > modal.breathy)}`,
  );
}
