import { columnOf, mean, type Table } from "@vq/core";

/** Where each span's rows start, and then the row count. Without spans, each row is its own. */
export function spanEdges({ spans, rowCount }: Table): number[] {
  const edges: number[] = [];
  for (let row = 0; row < rowCount; row++) if (!spans || spans[row] !== spans[row - 1]) edges.push(row);
  return [...edges, rowCount];
}

/** The mean of the values that are present between each edge and the next. */
export function meansBetween(values: Float64Array, edges: readonly number[]): Float64Array {
  return Float64Array.from(edges.slice(1), (end, span) => mean(values.subarray(edges[span], end)));
}

/** A row for each span, with its frames' means. A table whose rows are spans stays as it is. */
export function spanMeans(table: Table): Table {
  if (!table.spans) return table;
  const edges = spanEdges(table);
  const { columns } = table;
  const rowCount = edges.length - 1;
  const values = new Float64Array(rowCount * columns.length);
  for (const column of columns.keys()) {
    for (const [span, value] of meansBetween(columnOf(table, column), edges).entries()) {
      values[span * columns.length + column] = value;
    }
  }
  return { columns, rowCount, values };
}
