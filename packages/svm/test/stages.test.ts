import { checkStage, sampleTraining } from "@vq/core/conformance";
import { expect, test } from "vitest";
import { stages, svm } from "../src/index.ts";

test.each(stages)("$name conforms", async (stage) => {
  expect(await checkStage(stage)).toEqual([]);
  expect(await checkStage(stage, { with: { kernel: "linear" } })).toEqual([]);
});

test("learns", () => {
  const training = sampleTraining();
  const options = svm.options.parse({});
  const { labels } = svm.run({ table: training.table, state: svm.fit(training, options) }, options).predictions;
  expect(labels.filter((label, row) => label === training.targets.labels[row]).length).toBeGreaterThan(130);
});
