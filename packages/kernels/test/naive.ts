import fc from "fast-check";
import { expect } from "vitest";

export const unit = () => fc.integer({ min: -1000, max: 1000 }).map((value) => value / 1000);
export const samples = (minLength, maxLength = minLength) =>
  fc.array(unit(), { minLength, maxLength, size: "max" }).map((values) => Float32Array.from(values));
export const range = (count) => Array.from({ length: count }, (_, index) => index);
export const sum = (count, term) => range(count).reduce((total, index) => total + term(index), 0);

export function expectClose(actual, expected, tolerance = 1e-5) {
  const scale = Math.max(1, ...expected.map(Math.abs));
  expect(actual.length).toBe(expected.length);
  expect(Math.max(0, ...expected.map((value, index) => Math.abs(actual[index] - value)))).toBeLessThan(
    tolerance * scale,
  );
}
