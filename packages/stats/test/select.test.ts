import { createRandom, mean } from "@vq/core";
import { expect, test } from "vitest";
import { selectFeatures } from "../src/index.ts";
import reference from "./fixtures/reference.json";
import { expectClose, tableOf, times } from "./tables.ts";

const targets = {
  classes: ["a", "b", "c"],
  labels: Int32Array.from(reference.labels),
  scores: Float64Array.from(reference.y),
};
const onScores = (rows, scores, extra = {}) =>
  selectFeatures({ table: tableOf(rows, extra), targets: { classes: [], scores: Float64Array.from(scores) }, seed: 1 });

test.each(["score", "classes"])("the ranking for %s matches refitting every subset in scikit-learn", (target) => {
  const { ranking, kept } = selectFeatures({ table: tableOf(reference.x), targets, seed: 1 }, { target, count: 2 });
  const { order, gains } = reference.forward[target];
  expect(ranking.map(({ feature }) => feature)).toEqual(order.map((column) => `x${column}`));
  expectClose(
    ranking.map(({ score }) => score),
    gains,
  );
  expect(kept).toEqual(order.slice(0, 2));
});

test("it finds the two useful features among noise, and ranks a copy last", () => {
  const random = createRandom("select");
  const rows = times(200, () => times(30, () => random.normal())).map((row) => [...row, row[7]]);
  const { kept, ranking } = onScores(
    rows,
    rows.map((row) => 2 * row[7] + row[20] + random.normal(0, 0.5)),
  );
  expect(kept.slice(0, 2)).toEqual([7, 20]);
  expect(kept.length).toBeLessThan(6);
  expect(ranking.at(-1)).toEqual({ feature: "x30", score: 0 });
});

test("features that only identify speakers look useful unless the inner folds keep speakers apart", () => {
  const counts = times(5, (seed) => {
    const random = createRandom("speakers", seed);
    const voices = times(24, () => times(21, () => random.normal()));
    const speakers = Int32Array.from(times(240, (row) => row % 24));
    const rows = Array.from(speakers, (speaker) => voices[speaker].slice(1).map((value) => random.normal(value, 0.01)));
    const scores = Array.from(speakers, (speaker) => voices[speaker][0]);
    return { apart: onScores(rows, scores, { speakers }).kept.length, mixed: onScores(rows, scores).kept.length };
  });
  expect(mean(counts.map(({ apart }) => apart))).toBeLessThan(5);
  expect(mean(counts.map(({ mixed }) => mixed))).toBeGreaterThan(15);
});

test("with one speaker it keeps everything and says so", () => {
  const { kept, notes } = onScores(reference.x, reference.y, { speakers: new Int32Array(60) });
  expect(kept).toHaveLength(6);
  expect(notes).toEqual([expect.stringContaining("one speaker")]);
});
