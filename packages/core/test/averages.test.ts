import fc from "fast-check";
import { expect, test } from "vitest";
import { quantile } from "../src/index.ts";

test("a quantile is that of the sorted values that are not missing", () => {
  const value = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer(), fc.constant(Number.NaN));
  fc.assert(
    fc.property(fc.array(value, { maxLength: 200, size: "max" }), fc.nat(8), (values, eighths) => {
      const sorted = values.filter((one) => !Number.isNaN(one)).sort((one, other) => one - other);
      const position = (eighths / 8) * (sorted.length - 1);
      const [low, high] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
      expect(quantile(values, eighths / 8)).toBe(low + (position % 1) * (high - low));
    }),
  );
});
