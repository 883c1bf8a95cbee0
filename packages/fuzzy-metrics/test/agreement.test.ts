import { createRandom } from "@vq/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cohenKappa, fleissKappa, summarizeAgreement } from "../src/index.ts";
import reference from "./fixtures/reference.json";
import { ratingsOf } from "./sheets.ts";

const summaryOf = (sheet, options?) => summarizeAgreement(ratingsOf(sheet), options);
const near = (value, digits = 9) => ({ value: expect.closeTo(value, digits) });
const because = (reason) => ({ value: Number.NaN, missing: expect.stringContaining(reason) });
const [first, second] = [0, 1].map((rater) => reference.table.map((row) => row[rater]));
const { none, linear, quadratic } = reference.cohen;
const cohens = { pairCount: 40, kappa: near(none), linearKappa: near(linear), quadraticKappa: near(quadratic) };

test("Fleiss's kappa matches statsmodels, whatever items have too few ratings", () => {
  expect(fleissKappa([...reference.table, [1, Number.NaN], []])).toEqual(near(reference.fleiss));
});

test("Cohen's kappas match scikit-learn, between two raters and between two trials", () => {
  expect(cohenKappa([...first, 1], [...second, Number.NaN])).toEqual(near(none));
  expect(summaryOf(reference.table.map((row) => row.slice(0, 2))).twoRaters).toMatchObject(cohens);
  const trials = [
    ...ratingsOf(
      second.map((value) => [value]),
      2,
    ),
    ...ratingsOf(reference.table, 1),
  ];
  const summary = summarizeAgreement(trials);
  expect(summary).toMatchObject({
    intraRater: cohens,
    fleissKappa: near(reference.fleiss),
    raterCount: 4,
    ratingCount: 200,
  });
  expect(summary.raters.map(({ intraRater }) => intraRater)).toMatchObject([
    cohens,
    ...Array(3).fill({ kappa: because("twice") }),
  ]);
});

test("alpha matches the worked example in Krippendorff's Computing Krippendorff's Alpha-Reliability (2011)", () => {
  const observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."];
  const units = Array.from(observers[0], (_, unit) => observers.map((row) => (row[unit] === "." ? null : +row[unit])));
  expect(summaryOf(units).alpha).toEqual({
    nominal: near(0.743, 3),
    ordinal: near(0.815, 3),
    interval: near(0.849, 3),
  });
});

test("the six ICCs match the worked example of Shrout and Fleiss (1979)", () => {
  const { icc } = summaryOf([
    [9, 2, 5, 8],
    [6, 1, 3, 2],
    [8, 4, 6, 8],
    [7, 1, 2, 6],
    [10, 5, 6, 9],
    [6, 2, 4, 7],
  ]);
  expect(icc).toEqual({
    oneWay: { single: near(0.17, 2), average: near(0.44, 2) },
    agreement: { single: near(0.29, 2), average: near(0.62, 2) },
    consistency: { single: near(0.71, 2), average: near(0.91, 2) },
  });
});

test("with missing ratings the ICCs match statsmodels' analysis of variance", () => {
  const { agreement, consistency, average } = reference.gapsIcc;
  expect(summaryOf(reference.gaps).icc).toMatchObject({
    agreement: { single: near(agreement) },
    consistency: { single: near(consistency), average: near(average) },
  });
});

test("each rater is compared with the others, without themselves", () => {
  expect(summaryOf(reference.table).raters.map(({ correlation }) => correlation)).toEqual(
    reference.againstOthers.map((r) => near(r)),
  );
  const { raters } = summaryOf(reference.table.map((row) => row.slice(0, 2)));
  const offset = second.reduce((sum, value, item) => sum + value - first[item], 0) / 40;
  expect(raters).toMatchObject([
    { kappa: near(none), offset: near(-offset) },
    { kappa: near(none), offset: near(offset) },
  ]);
});

test("names agree as their numbers do, and have an order only if it is given", () => {
  const order = ["none", "slight", "mild", "moderate", "severe"];
  const names = reference.table.map((row) =>
    row.map((value, rater) => (rater ? order[value] : order[value].toUpperCase())),
  );
  expect(summaryOf(names)).toMatchObject({
    level: "nominal",
    fleissKappa: near(reference.fleiss),
    alpha: { ordinal: because("no order") },
  });
  expect(summaryOf(names, { order })).toMatchObject({
    level: "ordinal",
    alpha: { ordinal: near(summaryOf(reference.table).alpha.ordinal.value) },
  });
  expect(() => summaryOf([["mild", "sever"]], { order })).toThrow(/Did you mean "severe"/);
});

test("a slip among numbers is an error, not a new category", () => {
  expect(() =>
    summaryOf([
      [1, "2"],
      [3, "2?"],
    ]),
  ).toThrow(/"2\?", which is not a number/);
});

test("what cannot be computed is missing, with the reason", () => {
  expect(summaryOf([[1], [2]])).toMatchObject({
    fleissKappa: because("two ratings"),
    raters: [{ exact: because("nobody else") }],
  });
  expect(
    summaryOf([
      [0.1, 0.1, 0.1],
      [0.1, 0.1, 0.1],
    ]),
  ).toMatchObject({
    exact: { value: 1 },
    fleissKappa: because("do not vary"),
    alpha: { nominal: because("do not vary"), interval: because("do not vary") },
    icc: { oneWay: { single: because("do not vary") } },
  });
  expect(summaryOf(Array.from({ length: 20 }, (_, item) => [item, item + 1]))).toMatchObject({
    level: "interval",
    fleissKappa: because("continuous"),
  });
  expect(
    summaryOf([
      [1, 2, null, null],
      [null, null, 4, 4],
    ]).icc.agreement.single,
  ).toEqual(because("too few items"));
});

test("for any sheet, each coefficient is at most 1 or has a reason", () => {
  const estimates = (node, key) => {
    if (typeof node !== "object" || key === "values" || key === "offset") return [];
    return "value" in node ? [node] : Object.entries(node).flatMap(([name, child]) => estimates(child, name));
  };
  const row = fc.array(fc.constantFrom(null, 0.1, 0.2, 0.7), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 5 }), (sheet) => {
      const wrong = estimates(summaryOf(sheet), "").filter(({ value, missing }) =>
        missing ? !Number.isNaN(value) : !(value <= 1 + 1e-9 && value > -1e3),
      );
      expect(wrong).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test("a crowd of 1,000 raters who each rated a few gives back the variances that made it", () => {
  const random = createRandom("crowd");
  const offsets = Array.from({ length: 1000 }, () => random.normal(0, 1));
  const ratings = Array.from({ length: 3000 }, (_, item) => {
    const truth = random.normal(0, 2);
    const raters = new Set([0, 1, 2].map(() => random.index(1000)));
    return Array.from(raters, (rater) => ({
      item: `i${item}`,
      rater: `r${rater}`,
      value: random.normal(truth + offsets[rater]),
    }));
  });
  const { icc, alpha } = summarizeAgreement(ratings.flat());
  expect([icc.agreement.single, icc.consistency.single, alpha.interval]).toEqual([
    near(4 / 6, 1),
    near(4 / 5, 1),
    near(4 / 6, 1),
  ]);
});
