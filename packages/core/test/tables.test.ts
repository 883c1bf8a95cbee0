import { expect, test } from "vitest";
import {
  indexOfLargest,
  labelsOf,
  mean,
  membershipsOf,
  quantile,
  scoresOf,
  selectColumns,
  selectRows,
  selectTargets,
} from "../src/index.ts";
import { _ } from "./toys.ts";

const classes = ["a", "b"];

test("rows keep their speaker, span and targets", () => {
  const table = {
    columns: ["x", "y"],
    rowCount: 2,
    values: Float64Array.of(1, 2, 3, 4),
    speakers: Int32Array.of(5, 6),
    spans: Int32Array.of(7, 8),
  };
  expect(selectColumns(selectRows(table, [1, 1, 0]), [1])).toEqual({
    columns: ["y"],
    rowCount: 3,
    values: Float64Array.of(4, 4, 2),
    speakers: Int32Array.of(6, 6, 5),
    spans: Int32Array.of(8, 8, 7),
  });
  const targets = {
    classes,
    labels: Int32Array.of(0, 1),
    memberships: Float64Array.of(1, 0, 0.25, 0.75),
    scores: Float64Array.of(3, 4),
  };
  expect(selectTargets(targets, [1])).toEqual({
    classes,
    labels: Int32Array.of(1),
    memberships: Float64Array.of(0.25, 0.75),
    scores: Float64Array.of(4),
  });
});

test("labels and memberships stand in for each other, and a missing one stays missing", () => {
  expect([...labelsOf({ classes, memberships: Float64Array.of(0.2, 0.8, 0.5, 0.5, _, _) })]).toEqual([1, 0, -1]);
  expect([...membershipsOf({ classes, labels: Int32Array.of(0, -1, 1) })]).toEqual([1, 0, _, _, 0, 1]);
  expect(() => labelsOf({ classes: [], scores: Float64Array.of(1) })).toThrow(/needs classes/);
  expect(() => scoresOf({ classes, labels: Int32Array.of(1) })).toThrow(/needs a score/);
});

test("averages skip missing values", () => {
  const values = [10, _, 1, 4, 2];
  expect([0, 0.25, 0.5, 1].map((share) => quantile(values, share))).toEqual([1, 1.75, 3, 10]);
  expect([mean(values), indexOfLargest([_, -2, -1, -1])]).toEqual([4.25, 2]);
  expect([mean([_]), quantile([_], 0.5), indexOfLargest([_])]).toEqual([_, _, -1]);
});
