import { expect, test } from "vitest";
import { applyImputation, applyZScores, fitImputation, fitZScores } from "../src/index.ts";
import reference from "./fixtures/reference.json";
import { expectClose, tableOf } from "./tables.ts";

const _ = Number.NaN;
const training = tableOf([
  [1, 0.1 + 0.2, _],
  [_, 0.3, _],
  [3, 0.3, _],
]);

test("z-scores of new rows match scikit-learn", () => {
  const scaling = fitZScores(tableOf(reference.x.slice(0, 40)));
  expectClose(applyZScores(tableOf(reference.x.slice(40)), scaling).values, reference.zScores);
});

test("missing values, and columns that are empty or constant but for rounding, become 0", () => {
  const scaling = fitZScores(training);
  expect([
    ...applyZScores(
      tableOf([
        [4, 9, 9],
        [_, _, _],
      ]),
      scaling,
    ).values,
  ]).toEqual([2, 0, 0, 0, 0, 0]);
  expect(scaling.notes).toEqual([expect.stringMatching(/x1.*constant/), expect.stringMatching(/x2.*no values/)]);
});

test("a limit clips both ways", () => {
  const { values } = applyZScores(tableOf([[50], [-50], [3]]), fitZScores(tableOf([[1], [3]])), 3);
  expect([...values]).toEqual([3, -3, 1]);
});

test("a large offset costs no precision", () => {
  expect(fitZScores(tableOf([[1e9 + 1], [1e9 + 3]])).deviations[0]).toBe(1);
});

test.each([
  ["median", 2],
  ["mean", 4],
])("imputing fills in the training %s", (method, fill) => {
  const state = fitImputation(
    tableOf([
      [1, _],
      [2, _],
      [_, _],
      [9, _],
    ]),
    method,
  );
  expect([
    ...applyImputation(
      tableOf([
        [_, 5],
        [7, _],
      ]),
      state,
    ).values,
  ]).toEqual([fill, 0, 7, 0]);
});
