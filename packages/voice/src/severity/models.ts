import { type Measure, type Model, parseModel, type Summary } from "@vq/core";
import type { BuiltInModel } from "../built-in-models.ts";

/** The intervals were set on recordings with both tasks. With one alone, errors are about this much larger. */
const WIDENING = { speechAlone: 1.2, vowelAlone: 1.5 } as const;

interface Scale {
  readonly name: string;
  readonly what: string;
  readonly top: number;
  read(): Promise<{ default: unknown }>;
}

// biome-ignore format: a table
const SCALES: readonly Scale[] = [
  { name: "grbas_grade", what: "GRBAS grade", top: 3, read: () => import("./models/grade.model.json", { with: { type: "json" } }) },
  { name: "grbas_roughness", what: "GRBAS roughness", top: 3, read: () => import("./models/roughness.model.json", { with: { type: "json" } }) },
  { name: "grbas_breathiness", what: "GRBAS breathiness", top: 3, read: () => import("./models/breathiness.model.json", { with: { type: "json" } }) },
  { name: "grbas_asthenia", what: "GRBAS asthenia", top: 3, read: () => import("./models/asthenia.model.json", { with: { type: "json" } }) },
  { name: "grbas_strain", what: "GRBAS strain", top: 3, read: () => import("./models/strain.model.json", { with: { type: "json" } }) },
  { name: "capev_severity", what: "CAPE-V overall severity", top: 100, read: () => import("./models/severity.model.json", { with: { type: "json" } }) },
];

const measure = (description: string): Measure => ({ description, unit: "", source: "Trained on PVQD (Walden 2022)" });

/** The features are all missing where there is too little voice, or none. A voice needs no pitch to have them. */
function withhold({ values, missing }: Summary): string | undefined {
  return Object.values(values).every(Number.isNaN) ? Object.values(missing)[0] : undefined;
}

/** Half the width of the interval, for a span with these features. */
function halfWidthOf({ about }: Model, { values }: Pick<Summary, "values">): number {
  const { halfWidth } = about.interval as { halfWidth: number };
  if (Number.isNaN(values.speech_unpitched_mean)) return halfWidth * WIDENING.vowelAlone;
  return Number.isNaN(values.vowel_unpitched_mean) ? halfWidth * WIDENING.speechAlone : halfWidth;
}

/** A model for each scale of the `severity` set. docs/severity-model.md is their card. */
export const severityModels: readonly BuiltInModel[] = SCALES.map(({ name, what, top, read }) => ({
  set: "severity",
  outputs: {
    [name]: measure(`${what}, 0–${top}: an estimate of a panel of clinicians' mean rating. It is no diagnosis.`),
    [`${name}_low`]: measure(`The low end of the 90 % interval of ${name}.`),
    [`${name}_high`]: measure(`The high end of the 90 % interval of ${name}.`),
  },
  load: async () => parseModel(JSON.stringify((await read()).default)),
  withhold,
  extend(score, model, features): number[] {
    const halfWidth = halfWidthOf(model, features);
    return [Math.max(0, score - halfWidth), Math.min(top, score + halfWidth)];
  },
}));
