import type { Column, SpanResult } from "./analysis.ts";

/** What a row of a results table says about a stretch of a recording. One that could not be read has only a problem. */
export interface ResultRow {
  readonly start?: number;
  readonly end?: number;
  readonly channel?: number;
  readonly problem?: string;
  /** What may have swayed the values. Those that `problem` states too are left out of their column. */
  readonly warnings?: readonly string[];
  readonly result?: Pick<SpanResult, "voiced" | "values" | "verdicts">;
}

/** A column of a results table, as the writers of `@vq/io` take it, and how a row fills it. */
export interface ResultColumn<Row = ResultRow> {
  readonly name: string;
  readonly time?: boolean;
  cell(row: Row): string | number | undefined;
}

/** The columns of a results table after the file's name. `place` adds any that say more exactly where a row lies. */
export function resultColumns<Row extends ResultRow>(
  columns: readonly Column[],
  place: readonly ResultColumn<Row>[] = [],
): ResultColumn<Row>[] {
  return [
    { name: "start", time: true, cell: (row) => row.start },
    { name: "end", time: true, cell: (row) => row.end },
    ...place,
    { name: "voiced", time: true, cell: (row) => row.result?.voiced },
    { name: "problem", cell: (row) => row.problem },
    { name: "warning", cell: ({ warnings, problem }) => warnings?.filter((one) => !problem?.includes(one)).join("; ") },
    { name: "channel", cell: (row) => row.channel },
    ...columns.map(({ name, classes }) => ({
      name,
      cell: ({ result }: Row) => result?.[classes ? "verdicts" : "values"][name],
    })),
  ];
}
