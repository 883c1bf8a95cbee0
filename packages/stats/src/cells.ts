import type { Table } from "@vq/core";

/** A table with the same rows and columns, and each cell changed. */
export function mapCells(table: Table, change: (value: number, column: number) => number): Table {
  const width = table.columns.length;
  const values = new Float64Array(table.values.length);
  for (let first = 0; first < values.length; first += width) {
    for (let column = 0; column < width; column++)
      values[first + column] = change(table.values[first + column], column);
  }
  return { ...table, values };
}
