import fc from "fast-check";
import { expect, test } from "vitest";
import { networkGradient, runNetwork } from "../src/index.ts";

const values = (length) =>
  fc
    .array(fc.integer({ min: -700, max: 700 }), { minLength: length, maxLength: length })
    .map((integers) => Float32Array.from(integers, (integer) => integer / 1000));

const cases = (widest, mostRows) =>
  fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: widest }), { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 0, max: mostRows }),
    )
    .chain(([sizes, rows]) => {
      const count = sizes.slice(1).reduce((sum, size, depth) => sum + (sizes[depth] + 1) * size, 0);
      return fc.tuple(fc.record({ sizes: fc.constant(sizes), weights: values(count) }), values(rows * sizes[0]));
    });

function naiveOutputs({ sizes, weights }, inputs) {
  return Array.from({ length: inputs.length / sizes[0] }, (_, row) => {
    let layer = [...inputs.subarray(row * sizes[0], (row + 1) * sizes[0])];
    let first = 0;
    for (const [depth, size] of sizes.slice(1).entries()) {
      const withBias = [...layer, 1];
      layer = Array.from({ length: size }, (_, unit) => {
        const sum = withBias.reduce((total, value, input) => total + value * weights[first + input * size + unit], 0);
        return depth === sizes.length - 2 ? sum : (sum + Math.hypot(sum, 1)) / 2;
      });
      first += withBias.length * size;
    }
    return layer;
  }).flat();
}

function expectClose(actual, expected) {
  const scale = Math.max(1, ...expected.map(Math.abs));
  expect(actual.length).toBe(expected.length);
  expect(Math.max(0, ...expected.map((value, index) => Math.abs(actual[index] - value)))).toBeLessThan(1e-4 * scale);
}

test("a network of any size gives the naive outputs for any number of rows", () => {
  fc.assert(
    fc.property(cases(19, 270), ([network, inputs]) => {
      expectClose(runNetwork(network, inputs), naiveOutputs(network, inputs));
    }),
    { numRuns: 40 },
  );
});

test("the gradient is the loss's finite difference", () => {
  fc.assert(
    fc.property(cases(10, 9), ([network, inputs]) => {
      const lossWith = (index, change) => {
        const weights = Array.from(network.weights, (weight, at) => (at === index ? weight + change : weight));
        return naiveOutputs({ ...network, weights }, inputs).reduce((sum, output) => sum + Math.sin(output), 0);
      };
      const differentiate = (outputs) => outputs.set(outputs.map(Math.cos));
      expectClose(
        networkGradient(network, inputs, differentiate, new Float32Array(network.weights.length)),
        Array.from(network.weights, (_, index) => (lossWith(index, 1e-5) - lossWith(index, -1e-5)) / 2e-5),
      );
    }),
    { numRuns: 30 },
  );
});
