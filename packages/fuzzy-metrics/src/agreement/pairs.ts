import { mean } from "@vq/core";
import { pearson } from "@vq/stats";
import type { MeasurementLevel } from "./alpha.ts";
import { type Estimate, estimate, missing, NO_ORDER, NO_VARIATION } from "./estimate.ts";
import { cohenKappa } from "./kappa.ts";

/** How two series of ratings of the same items agree: two raters, or one rater's two trials. */
export interface PairAgreement {
  readonly pairCount: number;
  /** The share of pairs that are equal. */
  readonly exact: Estimate;
  /** Cohen's. */
  readonly kappa: Estimate;
  readonly linearKappa: Estimate;
  readonly quadraticKappa: Estimate;
  /** Pearson's r. */
  readonly correlation: Estimate;
}

/** Why a kappa that only counts equal ratings is withheld on a fine scale, where it would be near 0 for any raters. */
export const NO_CATEGORIES = "the scale is continuous, so equal ratings are rare";

/** Any two points lie on a line, so fewer than this give no correlation. */
const FEWEST_FOR_CORRELATION = 3;

/** Pearson's r, or why there is none. */
export function correlationOf(first: readonly number[], second: readonly number[]): Estimate {
  if (first.length < FEWEST_FOR_CORRELATION) return missing("fewer than three pairs of ratings");
  return estimate(pearson(first, second), NO_VARIATION);
}

/** Compares two series without missing values. `whyNone` is the reason to give if they are empty. */
export function comparePairs(
  [first, second]: readonly number[][],
  level: MeasurementLevel,
  whyNone: string,
): PairAgreement {
  const unless = (unfit: MeasurementLevel, figure: () => Estimate): Estimate => {
    if (first.length === 0) return missing(whyNone);
    return level === unfit ? missing(unfit === "nominal" ? NO_ORDER : NO_CATEGORIES) : figure();
  };
  return {
    pairCount: first.length,
    exact: estimate(mean(first.map((value, pair) => Number(value === second[pair]))), whyNone),
    kappa: unless("interval", () => cohenKappa(first, second)),
    linearKappa: unless("nominal", () => cohenKappa(first, second, "linear")),
    quadraticKappa: unless("nominal", () => cohenKappa(first, second, "quadratic")),
    correlation: unless("nominal", () => correlationOf(first, second)),
  };
}
