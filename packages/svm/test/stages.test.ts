import { encode } from "@vq/core";
import { checkStage } from "@vq/core/conformance";
import { expect, test } from "vitest";
import { stages } from "../src/index.ts";
import { largestGap, rated } from "./samples.ts";

test.each(stages)("$name conforms", async (stage) => {
  expect(await checkStage(stage)).toEqual([]);
  expect(await checkStage(stage, { with: { kernel: "linear" } })).toEqual([]);
});

test.each(stages)("$name fits the candidates of a search as it fits each alone", (stage) => {
  const training = rated({ rows: 200 });
  const variant = stage.name === "svr" ? { epsilon: 0.4 } : { balance: true, steepness: 1 };
  const candidates = [10, 0.1, 1].flatMap((c) =>
    [{}, variant, { gamma: 1 }, { kernel: "linear" }].map((given) => stage.options.parse({ c, ...given })),
  );
  const states = stage.fitEach(training, candidates);
  const outputs = (state, options) => {
    const { memberships, scores } = stage.run({ table: training.table, state }, options).predictions;
    return memberships ?? scores;
  };
  for (const [index, options] of candidates.entries()) {
    expect(largestGap(outputs(states[index], options), outputs(stage.fit(training, options), options))).toBeLessThan(
      0.005,
    );
  }
  expect(encode(stage.fitEach(training, candidates.toReversed()).toReversed())).toBe(encode(states));
});
