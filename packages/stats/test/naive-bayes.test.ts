import { expect, test } from "vitest";
import { fitNaiveBayes, predictNaiveBayes } from "../src/index.ts";
import reference from "./fixtures/reference.json";
import { expectClose, tableOf } from "./tables.ts";

const [train, unseen] = [reference.x.slice(0, 40), reference.x.slice(40)];
const targets = { classes: ["a", "b", "c"], labels: Int32Array.from(reference.labels.slice(0, 40)) };
const membershipsFor = (rows, fitted = train, options = {}) =>
  predictNaiveBayes(tableOf(rows), fitNaiveBayes(tableOf(fitted), targets, options)).memberships;

test("probabilities match scikit-learn", () => {
  expectClose(membershipsFor(unseen), reference.bayes, 6);
  expectClose(membershipsFor(unseen, train, { priors: "equal" }), reference.bayesEqual, 6);
});

test("a missing value counts as if the feature did not exist", () => {
  const without = (rows) => rows.map((row) => row.slice(1));
  expectClose(
    membershipsFor(unseen.map((row) => row.with(0, Number.NaN))),
    membershipsFor(without(unseen), without(train)),
  );
});

test("a feature's unit does not matter, however far it is from the others'", () => {
  const scaled = (rows) => rows.map((row) => row.with(3, row[3] * 1e8));
  expectClose(membershipsFor(scaled(unseen), scaled(train)), membershipsFor(unseen));
});

test("a class of one row can win near that row, an absent one never does, and outliers stay finite", () => {
  const model = fitNaiveBayes(tableOf([[0], [1], [Number.NaN], [10]]), {
    ...targets,
    labels: Int32Array.of(0, 0, 0, 1),
  });
  const { labels, memberships } = predictNaiveBayes(tableOf([[0.5], [9], [1e6], [Number.NaN]]), model);
  expect([...labels]).toEqual([0, 1, 1, 0]);
  expectClose(memberships.subarray(6), [0, 1, 0, 0.75, 0.25, 0]);
  expect(model.notes).toEqual([expect.stringContaining('"c"')]);
});
