import { createRandom } from "@vq/core";

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const largestGap = (found, expected) =>
  found.length === expected.length
    ? Math.max(0, ...Array.from(found, (value, index) => Math.abs(value - expected[index])))
    : Number.POSITIVE_INFINITY;

export const tableOf = (values, width) => ({
  columns: range(width).map((column) => `x${column}`),
  rowCount: values.length / width,
  values: Float64Array.from(values),
});

/** Each row's share of the raters who gave it each class. */
export const targetsOf = (ratings, classCount) => ({
  classes: range(classCount).map((label) => `class ${label}`),
  memberships: Float64Array.from(
    ratings.flatMap((row) =>
      range(classCount).map((label) => row.filter((given) => given === label).length / row.length),
    ),
  ),
});

/** Overlapping classes along one score, by three raters. A coarse `grid` makes many rows alike. */
export function rated({ rows = 90, width = 3, classCount = 3, seed = 1, grid = 1e-6 } = {}) {
  const random = createRandom(seed);
  const scores = range(rows).map(() => random.uniform(0, classCount));
  const values = scores.flatMap((score) => range(width).map(() => grid * Math.round(random.normal(score, 0.7) / grid)));
  const rate = (score) => Math.max(0, Math.min(classCount - 1, Math.floor(random.normal(score, 0.3))));
  const ratings = scores.map((score) => range(3).map(() => rate(score)));
  const targets = { ...targetsOf(ratings, classCount), scores: Float64Array.from(scores) };
  return { table: tableOf(values, width), targets, seed };
}
