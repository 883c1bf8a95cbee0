import { concatenate, mean } from "@vq/core";
import type { Estimate } from "@vq/report";
import { momentsOf, speakerInterval } from "@vq/stats";
import { indices } from "../grouping.ts";
import type { Judged } from "../validation/metrics.ts";
import { joinTargets } from "../validation/parts.ts";
import type { FoldOutcome } from "../validation/run-folds.ts";

/** Resampling stops at about this many rows in all. A corpus that large has narrow intervals, whose ends need less. */
const RESAMPLED_ROWS = 500_000;
const RESAMPLES = { fewest: 200, most: 1000 } as const;

/** A model's test items from all folds and repeats, one after another. */
export interface Pooled extends Judged {
  /** Each one's place in the corpus. */
  readonly items: Int32Array;
  readonly speakers: Int32Array;
  /** Each fold's places among them. */
  readonly folds: readonly Int32Array[];
}

/** `speakers` has a number for each item of the corpus. */
export function pool(outcomes: readonly FoldOutcome[], speakers: Int32Array): Pooled {
  const items = concatenate(outcomes.map(({ split }) => split.test));
  const places = indices(items.length);
  let next = 0;
  return {
    items,
    speakers: items.map((item) => speakers[item]),
    targets: joinTargets(outcomes.map(({ targets }) => targets)),
    predictions: joinTargets(outcomes.map(({ predictions }) => predictions)),
    folds: outcomes.map(({ split }) => {
      next += split.test.length;
      return places.subarray(next - split.test.length, next);
    }),
  };
}

/** A statistic of the pooled items, with its interval from resampling speakers and its spread over folds. */
export function estimateOf(
  { speakers, folds }: Pooled,
  statistic: (rows: Int32Array) => number,
  seed: number,
): Estimate {
  const resamples = Math.max(RESAMPLES.fewest, Math.min(RESAMPLES.most, Math.round(RESAMPLED_ROWS / speakers.length)));
  const { value, low, high } = speakerInterval(speakers, statistic, { seed, resamples });
  const { mean: foldMean, variance, count } = momentsOf(folds.map(statistic));
  return { value, low, high, foldMean, foldDeviation: Math.sqrt((variance * count) / (count - 1)) };
}

/** The statistic that averages a value of each row. */
export function meanOver(values: Float64Array): (rows: Int32Array) => number {
  return (rows) => mean(new Float64Array(rows.length).map((_, at) => values[rows[at]]));
}
