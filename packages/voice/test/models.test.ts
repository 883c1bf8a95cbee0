import {
  columnOf,
  createModel,
  defineLearner,
  defineStage,
  extract,
  parseModel,
  planExtraction,
  port,
  predictionsOf,
  serializeModel,
  withOptions,
} from "@vq/core";
import { expect, test } from "vitest";
import * as z from "zod";
import { createAnalyzer } from "../src/index.ts";

const constant = (value) => ({ values: new Float32Array(100).fill(value) });
const measure = port.measure({ description: "", unit: "" });
const measuring = {
  version: 1,
  description: "",
  needs: { recording: port.signal() },
  context: { before: 0, after: 0 },
};

const pitch = defineStage({
  ...measuring,
  name: "pitch",
  options: z.strictObject({ floorHz: z.number().default(100), ceilingHz: z.number().default(500) }),
  gives: { f0: measure },
  run: (_, { floorHz }) => ({ f0: { values: constant(floorHz).values.fill(Number.NaN, 80) } }),
});
const phonation = defineStage({
  ...measuring,
  name: "phonation",
  options: z.strictObject({}),
  gives: { breathy: measure, modal: measure, tense: measure },
  run: () => ({ breathy: constant(0.25), modal: constant(0.625), tense: constant(0.125) }),
});
/** Its first membership, or its score, is its first feature over 1,000, which shows how that was measured. */
const echo = defineLearner({
  name: "echo",
  version: 1,
  description: "",
  options: z.strictObject({}),
  gives: { predictions: port.predictions() },
  fit: () => null,
  run({ table }) {
    const scores = columnOf(table, 0).map((value) => value / 1000);
    const memberships = Float64Array.from([...scores].flatMap((share) => [share, 1 - share]));
    return { predictions: { ...predictionsOf(["a", "b"], memberships), scores } };
  },
});
const catalog = { stages: [pitch, phonation, echo], sets: { phonation: ["breathy", "modal", "tense"] } };

function modelOf(outputs, { examples = "frames", floorHz = 750 } = {}) {
  const plan = planExtraction(catalog, { wanted: ["f0"], stages: [{ use: "pitch", with: { floorHz } }] });
  const kind = outputs.length === 1 ? "score" : "classes";
  const steps = [{ ...withOptions(echo), state: null }];
  return createModel({ name: "mine", examples, context: 0, features: ["f0"], outputs, kind, about: {}, plan, steps });
}

async function run(options, builtIn = []) {
  const analyzer = await createAnalyzer(options, catalog, builtIn);
  const audio = { samples: new Float32Array(16_000), rate: 16_000 };
  return { ...analyzer.interpret(await Promise.all(analyzer.plans.map((plan) => extract(plan, audio)))), ...analyzer };
}

test("quality is the top membership, in spans and frames, and can be asked for alone", async () => {
  expect((await run({})).columns.map(({ name }) => name)).toEqual(["quality", "breathy", "modal", "tense", "f0"]);
  const alone = await run({ measures: ["quality"] });
  expect([alone.quality, alone.values, alone.frames().verdicts.quality[3]]).toEqual(["modal", {}, "modal"]);
  expect(alone.summarize({ start: 0.9, end: 1 })).toMatchObject({ quality: undefined, problem: "no voice found" });
});

test.each(["frames", "spans"])(
  "a model of %s is measured as it records, and the other columns are not",
  async (examples) => {
    const result = await run({ model: modelOf(["high", "low"], { examples }), f0Range: [200, 400] });
    expect(result.values).toMatchObject({ high: 0.75, low: 0.25, f0: 200 });
    expect(result.verdicts).toEqual({ predicted: "high", quality: "modal" });
    expect("high" in result.frames().values).toBe(examples === "frames");
    expect(result.summarize({ start: 0.9, end: 1 }).verdicts.predicted).toBeUndefined();
  },
);

test("a model that was trained on the same stages shares their work", async () => {
  expect((await run({ model: modelOf(["high", "low"], { floorHz: 100 }) })).plans).toHaveLength(1);
  expect((await run({ model: modelOf(["high", "low"]) })).plans).toHaveLength(2);
});

test("a model of voice quality takes the built-in one's place, which keeps all its columns apart", async () => {
  const result = await run({ model: modelOf(["breathy", "pressed"]) });
  expect(result.verdicts).toEqual({ quality: "breathy", builtin_quality: "modal" });
  expect(result.values).toEqual({
    breathy: 0.75,
    pressed: 0.25,
    builtin_breathy: 0.25,
    builtin_modal: 0.625,
    builtin_tense: 0.125,
    f0: 100,
  });
});

test("outputs that are named like other columns get a prefix", async () => {
  const result = await run({ model: modelOf(["voiced", "f0"]), measures: ["f0"] });
  expect([result.values, result.verdicts]).toEqual([
    { model_voiced: 0.75, model_f0: 0.25, f0: 100 },
    { predicted: "voiced" },
  ]);
});

test("a built-in model is loaded only when asked for, follows the options, and makes way for the user's", async () => {
  let loads = 0;
  const load = async () => {
    loads++;
    return modelOf(["grade"], { examples: "spans", floorHz: 100 });
  };
  const builtIn = [{ set: "severity", outputs: { grade: { description: "", unit: "" } }, load }];
  await run({ measures: ["f0"] }, builtIn);
  expect(loads).toBe(0);
  const ranged = await run({ measures: ["severity"], f0Range: [250, 400] }, builtIn);
  expect([ranged.values, ranged.plans.length]).toEqual([{ grade: 0.25 }, 1]);
  const both = await run({ measures: ["severity"], model: modelOf(["grade"]) }, builtIn);
  expect(both.values).toEqual({ grade: 0.75, builtin_grade: 0.1 });
});

test("a changed stage is a warning, and an unknown stage or feature an error", async () => {
  const model = modelOf(["high", "low"]);
  const withStage = (change) => ({ model: { ...model, extraction: [{ ...model.extraction[0], ...change }] } });
  expect((await run(withStage({ version: 7 }))).warnings).toEqual([
    expect.stringContaining("another version of pitch"),
  ]);
  await expect(run(withStage({ use: "theirs" }))).rejects.toThrow("--plugin");
  await expect(run({ model: { ...model, features: ["age"] } })).rejects.toThrow("takes age, which vq does not measure");
});

test.each([
  [[], 0.1],
  [["rival"], 0.9],
  [["rival", "pitch"], 0.1],
])("of two stages that give a port, a saved model takes the one that it was trained on: %j", async (named, score) => {
  const rival = defineStage({
    ...measuring,
    name: "rival",
    options: z.strictObject({}),
    gives: { f0: measure, other: measure },
    run: () => ({ f0: constant(900), other: constant(1) }),
  });
  const both = { ...catalog, stages: [...catalog.stages, rival] };
  const features = ["f0", "other"];
  const plan = planExtraction(both, { wanted: features, stages: named.map((use) => ({ use })) });
  const { extraction } = parseModel(
    serializeModel(createModel({ ...modelOf(["score"]), plan, steps: [{ ...withOptions(echo), state: null }] })),
  );
  const model = { ...modelOf(["score"], { examples: "spans" }), features, extraction };
  const analyzer = await createAnalyzer({ model, measures: ["f0"] }, both, []);
  const audio = { samples: new Float32Array(16_000), rate: 16_000 };
  const extractions = await Promise.all(analyzer.plans.map((one) => extract(one, audio)));
  expect(analyzer.interpret(extractions).values).toEqual({ score, f0: 100 });
});
