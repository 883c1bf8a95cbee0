import { createRandom, decode, durationOf, encode, mean, median } from "@vq/core";
import { expect, test } from "vitest";
import { CORPUS_NAMES, renderRecipe, simulateRatings, syntheticCorpus } from "../src/index.ts";

const distinct = (rows, keyOf) => new Set(rows.map(keyOf)).size;

function fleissKappa(ratings) {
  const agreement = mean(ratings.map(([a, b, c]) => ((a === b) + (a === c) + (b === c)) / 3));
  const all = ratings.flat();
  const chance = [...new Set(all)].reduce((sum, point) => sum + mean(all.map((value) => +(value === point))) ** 2, 0);
  return (agreement - chance) / (1 - chance);
}

test.each(CORPUS_NAMES)("%s is seeded plain data that renders the same after it is saved", (name) => {
  const rows = syntheticCorpus(name);
  const saved = encode(rows);
  expect(encode(syntheticCorpus(name))).toBe(saved);
  expect(encode(syntheticCorpus(name, 2)[0])).not.toBe(encode(rows[0]));
  expect(distinct(rows, ({ id }) => id)).toBe(rows.length);
  expect(renderRecipe(decode(saved)[5].recipe).audio.samples.join()).toBe(
    renderRecipe(rows[5].recipe).audio.samples.join(),
  );
});

test("the vowels have the paper's shape and agreement, and their qualities overlap", () => {
  const rows = syntheticCorpus("scherer2013");
  expect(distinct(rows, ({ speaker, columns }) => [speaker, columns.vowel, columns.quality, columns.take].join())).toBe(
    792,
  );
  expect(distinct(rows, ({ speaker }) => speaker)).toBe(11);
  expect(rows.filter(({ columns }) => columns.sex === "female")).toHaveLength(6 * 72);
  expect(Math.abs(fleissKappa(rows.map(({ ratings }) => ratings.map(({ value }) => value))) - 0.53)).toBeLessThan(0.02);

  const tensions = (quality) =>
    rows.filter(({ columns }) => columns.quality === quality).map(({ columns }) => columns.true_tension);
  const [breathy, modal, tense] = ["breathy", "modal", "tense"].map(tensions);
  expect(median(breathy)).toBeLessThan(median(modal) - 0.5);
  expect(median(tense)).toBeGreaterThan(median(modal) + 0.5);
  expect(Math.min(...tense)).toBeLessThan(median(modal));
  for (const { recipe } of rows.slice(0, 10))
    expect(Math.abs(durationOf(renderRecipe(recipe).audio) - 0.5)).toBeLessThan(0.1);
});

test("each of the ten sentences can be said", () => {
  const rows = syntheticCorpus("scherer2013-sentences");
  expect(rows).toHaveLength(30);
  for (const { recipe } of rows.filter(({ columns }) => columns.quality === "modal")) {
    expect(renderRecipe(recipe).cycles.times.length).toBeGreaterThan(100);
  }
});

test("Wester's listeners differ as hers did, and rough voices are irregular", () => {
  const rows = syntheticCorpus("wester1998");
  expect(distinct(rows, ({ speaker }) => speaker)).toBe(643);
  expect(rows.filter(({ columns }) => columns.group === "normal")).toHaveLength(36);
  const errors = (rater) =>
    rows.map(({ ratings, columns }) => {
      const { value } = ratings.find((rating) => rating.scale === "roughness" && rating.rater === rater);
      return value - columns.true_roughness;
    });
  const spread = (values) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;
  expect(mean(errors("listener2")) - mean(errors("listener1"))).toBeCloseTo(0.55, 0.7);
  expect(spread(errors("listener3"))).toBeGreaterThan(1.5 * spread(errors("listener2")));

  const byRoughness = rows.toSorted((a, b) => a.columns.true_roughness - b.columns.true_roughness);
  const irregularity = ({ recipe }) => {
    const { periods } = renderRecipe(recipe).cycles;
    return mean(periods.slice(1).map((period, index) => Math.abs(period / periods[index] - 1)));
  };
  expect(mean(byRoughness.slice(-10).map(irregularity))).toBeGreaterThan(
    4 * mean(byRoughness.slice(0, 10).map(irregularity)),
  );
});

test("a rater with no error gives the point that the truth and their offset fall on", () => {
  const panel = {
    scale: { name: "grade", lowest: 1, boundaries: [1.5, 2.5] },
    raters: [{ name: "a", offset: 0.4, deviation: 0 }],
  };
  expect([-5, 1, 1.2, 2.2, 9].map((truth) => simulateRatings(truth, panel, createRandom(1))[0].value)).toEqual([
    1, 1, 2, 3, 3,
  ]);
});
