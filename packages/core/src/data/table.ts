/** Measurements with a row per example, which is a span or a frame. */
export interface Table {
  readonly columns: readonly string[];
  readonly rowCount: number;
  /** Row after row. Missing is NaN. May lie on a SharedArrayBuffer. */
  readonly values: Float64Array;
  /** Each row's speaker, as a number. Whatever splits the rows keeps a speaker on one side. */
  readonly speakers?: Int32Array;
  /** When rows are frames: each row's span, as a number. A span's rows are adjacent and in order of time. */
  readonly spans?: Int32Array;
}

/** What is known about each row of a table: any of a label, memberships and a score. */
export interface Targets {
  /** Empty when there are only scores. */
  readonly classes: readonly string[];
  /** An index into `classes` for each row. */
  readonly labels?: Int32Array;
  /** Row after row, a value for each class. A row sums to 1. */
  readonly memberships?: Float64Array;
  /** A number for each row, such as a mean rating. */
  readonly scores?: Float64Array;
}

/** What a model says about each row. A classifier gives memberships, and labels that are their largest. */
export type Predictions = Targets;

/** One row's values, as a view. */
export function rowOf(table: Table, row: number): Float64Array {
  return table.values.subarray(row * table.columns.length, (row + 1) * table.columns.length);
}

/** One column's values, as a copy. */
export function columnOf({ values, columns, rowCount }: Table, column: number): Float64Array {
  const result = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) result[row] = values[row * columns.length + column];
  return result;
}

/** A table of the given rows, in the order given. */
export function selectRows(table: Table, rows: ArrayLike<number>): Table {
  return {
    columns: table.columns,
    rowCount: rows.length,
    values: gather(table.values, rows, table.columns.length),
    ...(table.speakers && { speakers: gather(table.speakers, rows, 1) }),
    ...(table.spans && { spans: gather(table.spans, rows, 1) }),
  };
}

/** A table of the given columns, in the order given. */
export function selectColumns(table: Table, columns: readonly number[]): Table {
  const values = new Float64Array(table.rowCount * columns.length);
  for (let row = 0, cell = 0; row < table.rowCount; row++) {
    for (const column of columns) values[cell++] = table.values[row * table.columns.length + column];
  }
  return { ...table, columns: columns.map((column) => table.columns[column]), values };
}

/** The targets or predictions of the given rows, in the order given. */
export function selectTargets({ classes, labels, memberships, scores }: Targets, rows: ArrayLike<number>): Targets {
  return {
    classes,
    ...(labels && { labels: gather(labels, rows, 1) }),
    ...(memberships && { memberships: gather(memberships, rows, classes.length) }),
    ...(scores && { scores: gather(scores, rows, 1) }),
  };
}

function gather<Values extends Float64Array | Int32Array>(
  values: Values,
  rows: ArrayLike<number>,
  width: number,
): Values {
  const result = new (values.constructor as new (length: number) => Values)(rows.length * width);
  for (let index = 0; index < rows.length; index++) {
    for (let cell = 0; cell < width; cell++) result[index * width + cell] = values[rows[index] * width + cell];
  }
  return result;
}
