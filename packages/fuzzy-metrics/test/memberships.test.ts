import fc from "fast-check";
import { expect, test } from "vitest";
import { assignMemberships, d1, isIncluded, meanRatings, ratingsTable, SCHERER_SCALE, s1 } from "../src/index.ts";
import { ratingsOf } from "./sheets.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 12));
const assigned = (row, scale = SCHERER_SCALE) => [...assignMemberships(ratingsOf([row]), scale).memberships];
const votes = { classes: SCHERER_SCALE.classes };

test.each([
  [[1, 0, 0], [1, 0, 0], 0],
  [[1, 0, 0], [0, 1, 0], 1],
  [[0.5, 0.5, 0], [0, 0.5, 0.5], 2 / 3],
  [[0.1, 0.9, 0], [0, 0.9, 0.1], 2 / 11],
  [[0.4, 0.2, 0.4], [0.3, 0.1, 0.6], 1 / 3],
])("the paper's D1 of %j and %j", (x, y, distance) => {
  expect([d1(x, y), d1(y, x), 1 - s1(x, y)]).toEqual(near([distance, distance, distance]));
});

test("any ratings on the paper's scale give the memberships of its Fig. 7, as numbers or as words", () => {
  const figure = [
    [1, 0, 0],
    [0.5, 0.5, 0],
    [0, 1, 0],
    [0, 0.5, 0.5],
    [0, 0, 1],
  ];
  const words = ["Breathy", "Breathy/modal", " MODAL ", "modal / tense", "tense"];
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 }), (row) => {
      const expected = near(
        [0, 1, 2].map((label) => row.reduce((sum, value) => sum + figure[value - 1][label], 0) / row.length),
      );
      expect(assigned([...row, null])).toEqual(expected);
      expect(assigned(row.map(String))).toEqual(expected);
      expect(assigned([...row.map((value) => words[value - 1]), " "], votes)).toEqual(expected);
    }),
  );
});

test("anchors may be uneven, fall, and lie inside the scale", () => {
  const scale = { classes: ["severe", "moderate", "mild"], anchors: [70, 30, 10], range: [0, 100] };
  expect([0, 15, 60, 100].map((value) => assigned([value], scale))).toEqual([
    [0, 0, 1],
    [0, 0.25, 0.75],
    [0.75, 0.25, 0],
    [1, 0, 0],
  ]);
});

test("a rater who rates twice still has one vote", () => {
  const ratings = [
    ...ratingsOf(
      [
        [1, 5],
        [null, null],
      ],
      1,
    ),
    ...ratingsOf([[3]], 2),
  ];
  expect(assignMemberships(ratings, SCHERER_SCALE)).toMatchObject({
    items: ["i0"],
    memberships: Float64Array.of(0.25, 0.25, 0.5),
    raterCounts: [2],
    unrated: ["i1"],
  });
  expect([...meanRatings(ratings)]).toEqual([["i0", 3.5]]);
  expect(ratingsTable(ratings, ["i1", "i0"])).toEqual({
    columns: ["r0", "r1"],
    rowCount: 2,
    values: Float64Array.of(Number.NaN, Number.NaN, 2, 5),
  });
});

test("a wrong rating or scale is named", () => {
  expect(() => assigned([1, 99])).toThrow(/"r1" gave "i0" the rating "99".*from 1 to 5/);
  expect(() => assigned(["brethy"], votes)).toThrow(/Did you mean "breathy"/);
  expect(() => assigned([2], votes)).toThrow(/place on the scale/);
  expect(() => assigned([1], { ...votes, anchors: [1, 1, 5] })).toThrow(/its own place/);
  expect(() => assigned([1], { classes: ["a", "A"] })).toThrow(/different classes/);
  expect(() => meanRatings([...ratingsOf([[1]], 1), ...ratingsOf([[2]], 1)])).toThrow(/trial 1 already/);
  const place = { file: "ratings.csv", line: 7 };
  expect(() => meanRatings([{ item: "a", rater: "b", value: "?", place }])).toThrow(expect.objectContaining({ place }));
});

test.each([
  [[1, 2, 2], 1, true],
  [[2, 2, 2], 1, false],
  [[1, 2, 2, 2], 1, true],
  [[2, 3, 4], 3, true],
  [[1, 1, 3], 1, false],
  [[5, Number.NaN], 5, true],
  [[], 3, false],
])("the inclusion rule on %j, intended as %i, gives %s", (values, intended, included) => {
  expect(isIncluded(values, intended)).toBe(included);
});
