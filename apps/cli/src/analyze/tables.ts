import { type Span, VqError } from "@vq/core";
import { createTableWriter, type TableFormat, type TableWriter, tableFormatOf } from "@vq/io";
import type { Analysis, Analyzer } from "@vq/voice";
import type { Job } from "./job.ts";
import type { Options } from "./options.ts";
import { type Row, rowColumns } from "./row.ts";

/** In place of a file's name. */
export const STANDARD_OUTPUT = "-";

/** Frames and pulses are written this many seconds at a time, so that a long recording's text is never held whole. */
const PIECE_SECONDS = 20;
const PIECE_ROWS = 2000;

/** A table that the user asked for. */
export interface TableOutput {
  readonly kind: "out" | "frames" | "pulses";
  readonly path: string;
  readonly format: TableFormat;
}

export function tablesOf(options: Options): TableOutput[] {
  const tables = (["out", "frames", "pulses"] as const).flatMap((kind) => {
    const path = options[kind];
    if (path === undefined) return [];
    const format = path === STANDARD_OUTPUT ? "csv" : tableFormatOf(path);
    if (format) return [{ kind, path, format }];
    throw new VqError("config", `the name after --${kind} must end in .csv, .tsv or .json.`, { file: path });
  });
  if (tables.filter(({ path }) => path === STANDARD_OUTPUT).length > 1) {
    throw new VqError("config", "only one table can go to standard output. Give the others a file's name.");
  }
  return tables;
}

/** A new writer, whose first row has no separator before it. */
export function writerOf({ kind, format }: TableOutput, job: Job, analyzer: Analyzer): TableWriter {
  const measures = analyzer.columns.filter(({ framewise }) => framewise).map(({ name }) => name);
  const columns = kind === "out" ? rowColumns(job, analyzer) : ["file", { name: "time", time: true }, ...measures];
  return createTableWriter(format, columns, { byteOrderMark: false });
}

/** One recording, as far as it could be analysed. */
export interface Findings {
  readonly file: string;
  readonly analysis?: Analysis;
  /** Can be gone through once. Short windows of a long recording are too many to hold. */
  readonly rows: Iterable<Row>;
}

/** A recording's rows of a table, a piece of text at a time. */
export function* textOf(
  table: TableOutput,
  context: { job: Job; analyzer: Analyzer },
  findings: Findings,
): Generator<string> {
  const { job, analyzer } = context;
  const { file, analysis, rows } = findings;
  const writer = writerOf(table, job, analyzer);
  if (table.kind === "out") {
    const columns = rowColumns(job, analyzer);
    let lines: string[] = [];
    for (const row of rows) {
      if (lines.push(writer.row(columns.map(({ cell }) => cell(row)))) < PIECE_ROWS) continue;
      yield lines.join("");
      lines = [];
    }
    yield lines.join("");
    return;
  }
  const framewise = analyzer.columns.filter((column) => column.framewise);
  for (let start = 0; analysis && start < analysis.duration; start += PIECE_SECONDS) {
    const span: Span = { start, end: start + PIECE_SECONDS };
    const { times, values, verdicts } = analysis[table.kind](span);
    const cells = framewise.map(({ name, classes }) => (classes ? verdicts : values)[name]);
    yield writer.rows([file, times, ...cells], 0, times.length);
  }
}
