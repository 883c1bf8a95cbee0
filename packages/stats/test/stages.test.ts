import { fitPipeline, predict, resolvePipeline } from "@vq/core";
import { checkStage, sampleTraining } from "@vq/core/conformance";
import { expect, test } from "vitest";
import { stages } from "../src/index.ts";

function awkwardTraining() {
  const training = sampleTraining(["holes", "constant", "empty", "fine"]);
  const spoil = [(value, row) => (row % 7 === 0 ? Number.NaN : value), () => 0.1, () => Number.NaN, (value) => value];
  const values = training.table.values.map((value, cell) => spoil[cell % 4](value, cell >> 2));
  return { ...training, table: { ...training.table, values } };
}

test.each(stages)("$name conforms, on awkward columns too", async (stage) => {
  expect(await checkStage(stage)).toEqual([]);
  expect(await checkStage(stage, { training: awkwardTraining() })).toEqual([]);
});

test.each(["zscore select ridge", "impute stepwise", "ridge", "select naive-bayes"])(
  "%s predicts every row",
  (names) => {
    const training = awkwardTraining();
    const steps = resolvePipeline(
      { stages, sets: {} },
      names.split(" ").map((use) => ({ use })),
    );
    const { scores, memberships } = predict(fitPipeline(steps, training), training.table);
    expect((scores ?? memberships).filter(Number.isFinite)).toHaveLength(scores ? 180 : 540);
  },
);
