import { expect, test } from "vitest";
import { identical, mostlyEqual, typicallyWithin, within } from "../src/agreement.ts";

test("answers that agree pass quietly", () => {
  expect(within([1, 2], [1.004, 2], 0.01)).toBe("within 0.004");
  expect(typicallyWithin([101, 202, 900], [100, 200, 300], 0.02)).toBe("1.0 %");
  expect(mostlyEqual([0, 1, 2, 2], [0, 1, 2, 1], 0.7)).toBe("75.0 % the same");
});

test("wrong, missing and absent answers disagree", () => {
  for (const ours of [[1.5, 3], [Number.NaN, Number.NaN], []]) {
    for (const check of [within, typicallyWithin, mostlyEqual]) expect(check(ours, [1, 2], 0.1)).toMatch("disagree");
  }
  expect(identical("", "")).toMatch("disagree");
});
