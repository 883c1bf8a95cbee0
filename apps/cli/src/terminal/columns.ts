import { printable } from "./messages.ts";

/** Rows of cells in aligned columns: the first to the left, and the others to the right. */
export function aligned(rows: readonly (readonly string[])[], indent = "  "): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, { length }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, length);
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.map((row) => `${indent}${printable(row.map(pad).join("   ").trimEnd())}\n`).join("");
}
