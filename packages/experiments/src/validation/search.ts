import {
  type Catalog,
  createRandom,
  encode,
  fitPipeline,
  indexOfLargest,
  type Predictions,
  predict,
  resolvePipeline,
  transform,
  VqError,
} from "@vq/core";
import { placesBy } from "@vq/stats";
import type { Candidate } from "../config/candidates.ts";
import { indices } from "../grouping.ts";
import { type Judged, metricOf, scoreOf } from "./metrics.ts";
import { joinTargets, type LabelledPart, subPart, testingOf, trainingOf } from "./parts.ts";
import { foldSplits } from "./splits.ts";

/** A model to choose and fit. It holds training items only, and every one of them has rows. */
export interface Search {
  readonly train: LabelledPart;
  readonly candidates: readonly Candidate[];
  readonly seed: number;
  readonly folds: number;
  readonly metric: string;
  /** Allows inner folds that mix a speaker's rows, where there is only one speaker. */
  readonly mixSpeakers: boolean;
  /** The share of scores that a prediction interval should cover. */
  readonly interval?: number;
}

/** One inner fold of a search. */
export interface Trial extends Pick<Search, "train" | "candidates" | "seed"> {
  readonly test: LabelledPart;
}

/** What a search settles on. */
export interface Choice extends Candidate {
  readonly halfWidth?: number;
}

/** The inner folds, by speaker. There are none when nothing has to be chosen. */
export function trialsOf({ train, candidates, seed, folds, mixSpeakers, interval }: Search): Trial[] {
  if (candidates.length === 1 && interval === undefined) return [];
  const { table, starts } = train.examples;
  const speakers = train.items.map((item) => table.speakers?.[starts[item]] ?? item);
  const owners = mixSpeakers && new Set(speakers).size < 2 ? indices(speakers.length) : speakers;
  const count = Math.min(folds, new Set(owners).size);
  if (count < 2) {
    throw new VqError(
      "config",
      "a search or an interval needs two speakers in each training set. Fix the options, or add speakers.",
    );
  }
  return foldSplits({ owners, targets: train.targets }, count, createRandom(seed, "inner")).map((split) => ({
    train: subPart(train, split.train),
    test: subPart(train, split.test),
    candidates,
    seed,
  }));
}

/** Each candidate's predictions on one inner fold. Candidates that differ only in the last stage share the rest. */
export function runTrial(catalog: Catalog, { train, test, candidates, seed }: Trial): Predictions[] {
  const training = trainingOf(train, seed);
  const testing = testingOf(test);
  const predictions = new Array<Predictions>(candidates.length);
  for (const alike of placesBy(candidates.map(({ steps }) => encode(steps.slice(0, -1)))).values()) {
    const pipelines = alike.map((index) => resolvePipeline(catalog, candidates[index].steps));
    const transforms = fitPipeline(pipelines[0].slice(0, -1), training);
    const prepared = { ...training, table: transform(transforms, training.table) };
    const table = transform(transforms, testing.table);
    const lasts = pipelines.map((steps) => steps[steps.length - 1]);
    const [{ stage }] = lasts;
    const each = lasts.map(({ options }) => options);
    const states = stage.fitEach?.(prepared, each) ?? each.map((options) => stage.fit(prepared, options));
    for (const [at, state] of states.entries()) {
      predictions[alike[at]] = testing.integrate(predict([{ ...lasts[at], state }], table));
    }
  }
  return predictions;
}

/** The candidate with the best score over all inner folds together. The first wins a tie. */
export function choose(
  catalog: Catalog,
  search: Search,
  tried: readonly { trial: Trial; predictions: Predictions[] }[],
): Choice {
  const { candidates, interval } = search;
  if (tried.length === 0) return candidates[0];
  const metric = metricOf(catalog, search.metric);
  const targets = joinTargets(tried.map(({ trial }) => trial.test.targets));
  const judged = candidates.map((_, index) => ({
    targets,
    predictions: joinTargets(tried.map(({ predictions }) => predictions[index])),
  }));
  const sign = metric.stage.better === "higher" ? 1 : -1;
  const best = Math.max(0, indexOfLargest(judged.map((one) => sign * scoreOf(metric, one))));
  return {
    ...candidates[best],
    ...(interval !== undefined && { halfWidth: conformalHalfWidth(judged[best], interval) }),
  };
}

/** The ⌈(n + 1)·level⌉-th smallest of the n absolute errors on held-out speakers. NaN if there are too few. */
function conformalHalfWidth({ targets, predictions }: Judged, level: number): number {
  const errors = Float64Array.from(targets.scores ?? [], (score, row) =>
    Math.abs(score - Number(predictions.scores?.[row])),
  );
  const known = errors.filter(Number.isFinite).sort();
  return known[Math.ceil((known.length + 1) * level) - 1] ?? Number.NaN;
}
