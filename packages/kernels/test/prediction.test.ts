import fc from "fast-check";
import { expect, test } from "vitest";
import {
  convolve,
  covariance,
  filterBothWays,
  filteredPeaks,
  findRoots,
  overlapFiltered,
  solveSymmetric,
} from "../src/index.ts";
import { expectClose, range, samples, sum, unit } from "./naive.ts";

test("covariance equals its sums in the upper triangle", () => {
  fc.assert(
    fc.property(samples(30, 90), fc.integer({ min: 1, max: 24 }), (signal, side) => {
      const [first, end] = [side + 1, signal.length - 2];
      const matrix = covariance(signal, first, end, new Float64Array(side * side));
      const cells = range(side).flatMap((row) => range(side - row).map((offset) => [row, row + offset]));
      expectClose(
        cells.map(([row, column]) => matrix[row * side + column]),
        cells.map(([row, column]) => sum(end - first, (at) => signal[first + at - row] * signal[first + at - column])),
        1e-12,
      );
    }),
  );
});

test("solveSymmetric solves a positive definite system of any size, and refuses another", () => {
  fc.assert(
    fc.property(samples(1, 20), samples(40), (truth, basis) => {
      const size = truth.length;
      const cell = (row, column) => Number(row === column) + sum(20, (at) => basis[row + at] * basis[column + at]);
      const rows = range(size).map((row) => [
        ...range(size).map((column) => (column < row ? Number.NaN : cell(row, column))),
        sum(size, (column) => cell(row, column) * truth[column]),
      ]);
      const solution = new Float64Array(size);
      expect(solveSymmetric(Float64Array.from(rows.flat()), size, solution)).toBe(true);
      expectClose(solution, [...truth], 1e-10);
    }),
  );
  expect(solveSymmetric(Float64Array.of(1, 2, 0, 2, 1, 0), 2, new Float64Array(2))).toBe(false);
});

test("findRoots finds the zeros that a polynomial was made of, wherever it starts", () => {
  fc.assert(
    fc.property(samples(0, 9), unit(), unit(), (draws, real, start) => {
      const pairs = [...draws].map((draw, at) =>
        [Math.cos, Math.sin].map((part) => (0.9 + draw / 11) * part(0.3 * at + 0.3)),
      );
      const factors = [[1, -real / 2], ...pairs.map(([re, im]) => [1, -2 * re, re * re + im * im])];
      const polynomial = factors.reduce((product, factor) =>
        range(product.length + factor.length - 1).map((at) =>
          sum(factor.length, (lag) => factor[lag] * (product[at - lag] ?? 0)),
        ),
      );
      const guesses = Float64Array.from(range(2 * polynomial.length - 2), (at) => (at % 2 ? 0.9 : start));
      const roots = findRoots(Float64Array.from(polynomial), guesses);
      for (const [re, im] of [[real / 2, 0], ...pairs]) {
        const distances = range(factors.length).map((at) => Math.hypot(roots[2 * at] - re, roots[2 * at + 1] - im));
        expect(Math.min(...distances)).toBeLessThan(1e-5);
      }
    }),
  );
});

test("filterBothWays equals its recurrence, forwards and then backwards", () => {
  const section = { gain: 0.9, feedback1: 1.8, feedback2: -0.82 };
  function sweep(input) {
    const output = [];
    for (const at of input.keys()) {
      const curve = input[at] - 2 * input[Math.max(0, at - 1)] + input[Math.max(0, at - 2)];
      output.push(0.9 * curve + 1.8 * (output[at - 1] ?? 0) - 0.82 * (output[at - 2] ?? 0));
    }
    return output.reverse();
  }
  fc.assert(
    fc.property(samples(0, 100), (signal) => expectClose(filterBothWays(signal, section), sweep(sweep([...signal])))),
  );
});

test("an even filter gives its plain sums, and filteredPeaks their peaks", () => {
  fc.assert(
    fc.property(samples(1, 12), samples(0, 600), fc.nat(1), (half, signal, shared) => {
      const taps = Float32Array.of(...half, ...half.toReversed().slice(shared));
      const delay = taps.length >> 1;
      const expected = range(signal.length).map((at) =>
        sum(taps.length, (tap) => taps[tap] * (signal[at + delay - tap] ?? 0)),
      );
      expectClose(convolve(taps, signal, delay), expected);
      if (taps.length % 2 === 0) return;
      const runs = range(Math.ceil(signal.length / 4)).map((run) => expected.slice(4 * run, 4 * run + 4).map(Math.abs));
      expectClose(
        filteredPeaks([Float32Array.of(1, 2, 3), taps], signal, 4)[1],
        runs.map((run) => Math.max(...run)),
      );
    }),
  );
});

test("overlapFiltered equals the weighted mean of the filtered stretches", () => {
  const stretch = fc.record({
    first: fc.nat(60),
    end: fc.nat(60),
    taps: samples(1, 6),
    window: samples(0, 30),
    windowFirst: fc.integer({ min: -40, max: 100 }),
  });
  fc.assert(
    fc.property(samples(60), fc.array(stretch, { maxLength: 5 }), (signal, drawn) => {
      const stretches = drawn.map((one) => ({ ...one, taps: [...one.taps], window: one.window.map(Math.abs) }));
      const expected = range(60).map((at) => {
        const here = stretches.filter(({ first, end }) => at >= first && at < end);
        const weights = here.map(({ window, windowFirst }) => (window[at - windowFirst] ?? 0) + 0.01);
        const values = here.map(({ taps }) => sum(taps.length, (lag) => taps[lag] * (signal[at - lag] ?? 0)));
        return sum(here.length, (one) => weights[one] * values[one]) / sum(here.length, (one) => weights[one]) || 0;
      });
      expectClose(overlapFiltered(signal, stretches, 0.01), expected);
    }),
  );
});
