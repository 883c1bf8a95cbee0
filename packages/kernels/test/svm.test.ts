import fc from "fast-check";
import { expect, test } from "vitest";
import { ActiveSet, kernelSums } from "../src/index.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const sum = (count, term) => range(count).reduce((total, index) => total + term(index), 0);
const values = (length) =>
  fc
    .array(fc.integer({ min: -2000, max: 2000 }), { minLength: length, maxLength: length })
    .map((list) => list.map((value) => value / 1000));
const largestGap = (found, expected) => Math.max(0, ...expected.map((value, index) => Math.abs(found[index] - value)));
const gammas = () => fc.constantFrom(0, 0.01, 0.7, 500);

function kernelOf({ width, gamma }, [xs, x], [ys, y]) {
  if (gamma === 0) return sum(width, (axis) => xs[x * width + axis] * ys[y * width + axis]);
  return Math.exp(-gamma * sum(width, (axis) => (xs[x * width + axis] - ys[y * width + axis]) ** 2));
}

test("kernelSums is the weighted sum of kernels, at any size", () => {
  const cases = fc
    .tuple(fc.integer({ min: 1, max: 7 }), fc.nat(12), fc.nat(3), fc.nat(420))
    .chain(([width, count, machines, queries]) =>
      fc.tuple(
        fc.constant({ width, count, machines }),
        gammas(),
        values(width * count),
        values(machines * count),
        values(width * queries),
      ),
    );
  fc.assert(
    fc.property(cases, ([{ width, count, machines }, gamma, points, weights, queries]) => {
      const kernel = { points: Float32Array.from(points), width, gamma };
      const found = kernelSums(kernel, Float64Array.from(weights), machines, Float32Array.from(queries));
      const expected = range(queries.length / width).flatMap((query) =>
        range(machines).map((machine) =>
          sum(count, (point) => weights[machine * count + point] * kernelOf(kernel, [points, point], [queries, query])),
        ),
      );
      expect(found.length).toBe(expected.length);
      expect(largestGap(found, expected)).toBeLessThan(2e-5);
    }),
  );
});

test("the rbf kernel is right to single precision, and exactly 1 at no distance", () => {
  const distances = Float32Array.from(range(400), (index) => index / 64);
  const found = kernelSums({ points: Float32Array.of(0), width: 1, gamma: 1 }, Float64Array.of(1), 1, distances);
  expect(found[0]).toBe(1);
  expect(
    largestGap(
      found,
      Array.from(distances, (distance) => Math.exp(-(distance ** 2))),
    ),
  ).toBeLessThan(1.2e-7);
});

test("an active set's passes are their naive forms, for any points and any cache", () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 2, max: 50 })).chain(([width, count]) =>
    fc.record({
      kernel: fc.record({
        points: values(width * count).map((list) => Float32Array.from(list)),
        width: fc.constant(width),
        gamma: gammas(),
      }),
      choices: fc.array(fc.shuffledSubarray(range(count), { minLength: 2 }), { minLength: 1, maxLength: 2 }),
      numbers: fc.tuple(values(count), values(count), values(count)),
      cacheBytes: fc.constantFrom(0, 1000, 1e6),
    }),
  );
  fc.assert(
    fc.property(cases, ({ kernel, choices, numbers: [outputs, rise, weights], cacheBytes }) => {
      const active = new ActiveSet(kernel, cacheBytes);
      for (const chosen of choices) {
        const places = range(chosen.length);
        const between = (one, other) => kernelOf(kernel, [kernel.points, chosen[one]], [kernel.points, chosen[other]]);
        active.activate(Int32Array.from(chosen));
        for (const place of places) {
          active.outputs[place] = outputs[place];
          active.riseTargets[place] = rise[place];
          active.fallTargets[place] = place % 3 === 2 ? Infinity : rise[place];
        }
        const riser = active.move(0, 1, 0.5);
        const moved = places.map((place) => outputs[place] + 0.5 * (between(0, place) - between(1, place)));
        expect(largestGap(active.outputs, moved)).toBeLessThan(1e-5);
        const residuals = places.map((place) => Math.fround(active.riseTargets[place] - active.outputs[place]));
        expect(residuals[riser]).toBe(Math.max(...residuals));
        expect(active.bestRiser()).toBe(riser);

        const curvatures = places.map(
          (place) => between(riser, riser) + between(place, place) - 2 * between(riser, place),
        );
        expect(
          largestGap(
            places.map((place) => active.curvature(riser, place)),
            curvatures,
          ),
        ).toBeLessThan(1e-5);
        const gaps = places.map((place) => (place % 3 === 2 ? 0 : residuals[riser] - residuals[place]));
        const gains = gaps.map((gap, place) => gap ** 2 / Math.max(1e-12, active.curvature(riser, place)));
        expect(active.bestPartner(riser, Math.max(...gaps) + 1e-4)).toBe(-1);
        if (Math.max(...gaps) > 1e-3)
          expect(gains[active.bestPartner(riser, 1e-4)] / Math.max(...gains)).toBeCloseTo(1, 2);

        const sums = new Float64Array(chosen.length).fill(1);
        active.accumulate(Float64Array.from(weights), sums);
        const expected = places.map(
          (place) => 1 + sum(chosen.length, (other) => weights[other] * between(other, place)),
        );
        expect(largestGap(sums, expected)).toBeLessThan(5e-5);
      }
    }),
  );
});
