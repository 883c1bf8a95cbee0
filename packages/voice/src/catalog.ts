import type { Catalog } from "@vq/core";
import { stages as dsp } from "@vq/dsp";
import { stages as fuzzyMetrics } from "@vq/fuzzy-metrics";
import { stages as glottal } from "@vq/glottal";
import { stages as hmm } from "@vq/hmm";
import { stages as lfAnn } from "@vq/lf-ann";
import { stages as stats } from "@vq/stats";
import { stages as svm } from "@vq/svm";
import { stages as synth } from "@vq/synth";
import { phonationStage } from "./phonation/stage.ts";
import { SEVERITY_FEATURES, severityFeaturesStage } from "./severity/features.ts";
import { scaleRidge } from "./severity/scale-ridge.ts";

/** Every built-in stage, and the sets of measures. */
export const catalog: Catalog = {
  stages: [
    ...dsp,
    ...glottal,
    ...lfAnn,
    phonationStage,
    ...synth,
    ...stats,
    ...svm,
    ...hmm,
    ...fuzzyMetrics,
    severityFeaturesStage,
    scaleRidge,
  ],
  sets: {
    phonation: ["breathy", "modal", "tense"],
    // biome-ignore format: as the paper's Table 1
    scherer2013: [
      "f0", "ra", "rk", "rg", "ee", "ra_f", "rk_f", "rg_f", "ee_f", "naq", "h1h2", "oqg", "gog", "skg", "rcg", "peak_slope",
    ],
    wester1998: ["hnr1", "hnr2", "hnr3", "hnr4", "slope_low", "slope_mid", "slope_high", "ln_f0", "level"],
    "voice-report": [
      "f0",
      "jitter",
      "shimmer",
      "shimmer_db",
      "hnr",
      "cpps",
      "f1",
      "f2",
      "f3",
      "ltas_slope",
      "ltas_tilt",
    ],
    phonetics: ["h1h2c", "h2h4c", "h1a1c", "h1a2c", "h1a3c", "qoq", "rd", "shr", "creak"],
    "severity-features": SEVERITY_FEATURES,
  },
};
