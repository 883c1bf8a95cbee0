import { expect, test } from "vitest";
import { fitRidge } from "../src/index.ts";

test("a penalty matrix P gives w = (ZᵀZ + P)⁻¹·Zᵀy", () => {
  // ZᵀZ = 4I and Zᵀy = (4, 8), so [[6, 1], [1, 5]]·w = (4, 8).
  const table = { columns: ["a", "b"], rowCount: 4, values: Float64Array.of(1, 1, 1, -1, -1, 1, -1, -1) };
  const { weights } = fitRidge(table, Float64Array.of(3, -1, 1, -3), [Float64Array.of(2, 1), Float64Array.of(1, 1)]);
  expect([...weights]).toEqual([expect.closeTo(12 / 29, 9), expect.closeTo(44 / 29, 9)]);
});
