import { expect } from "vitest";

export const tableOf = (rows, extra = {}) => ({
  columns: rows[0].map((_, column) => `x${column}`),
  rowCount: rows.length,
  values: Float64Array.from(rows.flat()),
  ...extra,
});

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const expectClose = (actual, expected, digits = 8) =>
  expect(Array.from(actual)).toEqual(Array.from(expected, (value) => expect.closeTo(value, digits)));
