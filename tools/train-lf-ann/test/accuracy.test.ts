import { createRandom } from "@vq/core";
import { estimateLf } from "@vq/lf-ann";
import { expect, test } from "vitest";
import { accuracyOf } from "../src/accuracy.ts";
import { anyShape, makeExamples } from "../src/examples.ts";

// This fails if `measureHarmonics` or the LF model changes so much that the networks must be trained again.
test("on fresh pulses, the shipped networks have under half the paper's errors", () => {
  const examples = makeExamples(createRandom("test pulses"), anyShape, 3);
  const found = estimateLf(examples);
  const { ee, ...shapes } = accuracyOf(found, examples);
  expect(Object.values(found).some((values) => values.some(Number.isNaN))).toBe(false);
  for (const { r, mae } of Object.values(shapes)) {
    expect(r).toBeGreaterThan(0.99);
    expect(mae).toBeLessThan(0.029 / 2);
  }
  expect(ee.r).toBeGreaterThan(0.99);
  expect(ee.mae).toBeLessThan(0.012 / 2);
});
