import { createModel, createRandom, fitPipeline, frameTable, type Model, resolvePipeline, rowOf } from "@vq/core";
import { catalog, PHONATION_FEATURES, phonationCues } from "@vq/voice";
import type { Example } from "./material.ts";
import { CLASSES } from "./measure.ts";

/**
 * Far from all training rows an RBF model forgets which side it is on, so features are held within three deviations.
 * A wide kernel keeps it rising steadily with tension, which matters more than the last point of accuracy.
 */
const STEPS = [
  { use: "zscore", with: { limit: 3 } },
  { use: "f2svm", with: { c: 1, gamma: 0.12 } },
];

const ABOUT = {
  trainedOn: [
    "Synthetic voices from @vq/synth",
    "CMU ARCTIC (Kominek & Black 2004), taken as modal",
    "Berlin EmoDB (Burkhardt et al. 2005, CC BY 4.0), model-labelled by emotion",
    "Perceptual Voice Qualities Database (Walden 2022, CC BY 4.0), with memberships derived from its clinicians' ratings",
  ],
  rebuild: "pnpm --filter @vq/models run phonation DATA",
  card: "docs/phonation-model.md",
};

/** Draws frames from each example, and fits the F²SVM to them. */
export function fitPhonationModel(examples: readonly Example[]): Model {
  const random = createRandom("phonation", "frames");
  const rows: number[] = [];
  const targets: number[] = [];
  for (const { inputs, memberships, frames } of examples) {
    const count = Math.floor(frames + random.uniform());
    const { table } = frameTable(phonationCues(inputs), { columns: PHONATION_FEATURES, context: 0 });
    for (let drawn = 0; drawn < count && table.rowCount > 0; drawn++) {
      rows.push(...rowOf(table, random.index(table.rowCount)));
      targets.push(...memberships);
    }
  }
  const steps = fitPipeline(resolvePipeline(catalog, STEPS), {
    table: { columns: PHONATION_FEATURES, rowCount: targets.length / CLASSES.length, values: Float64Array.from(rows) },
    targets: { classes: CLASSES, memberships: Float64Array.from(targets) },
    seed: 1,
  });
  const features = [...PHONATION_FEATURES];
  return createModel({
    name: "phonation",
    examples: "frames",
    context: 0,
    features,
    outputs: [...CLASSES],
    kind: "classes",
    steps,
    about: ABOUT,
  });
}
