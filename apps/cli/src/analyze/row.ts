import { type Analyzer, type ResultColumn, resultColumns } from "@vq/voice";
import type { Job } from "./job.ts";
import type { Segment } from "./segments.ts";

/** One row of `--out`. A file that could not be analysed has only its name and the problem. */
export interface Row extends Segment {
  readonly file: string;
  readonly channel?: number;
  readonly problem?: string;
  readonly warnings?: readonly string[];
}

/** A column of `--out`, and how a row fills it. */
export type RowColumn = ResultColumn<Row>;

/** The columns of `--out`: first those that say which row it is, and then the measures. */
export function rowColumns({ options, otherTiers }: Job, { columns }: Analyzer): RowColumn[] {
  const annotation: RowColumn[] = [
    { name: "index", cell: (row) => row.annotation?.index },
    { name: "label", cell: (row) => row.annotation?.label },
  ];
  const point: RowColumn[] = [
    { name: "point", cell: (row) => row.point },
    { name: "time", time: true, cell: (row) => row.time },
  ];
  const results = options.points
    ? resultColumns(
        columns.filter(({ framewise }) => framewise),
        point,
      )
    : resultColumns<Row>(columns);

  const taken = new Set(["file", ...[...annotation, ...point, ...results, ...columns].map(({ name }) => name)]);
  const tiers = otherTiers.map((tier): RowColumn => {
    let name = tier;
    while (taken.has(name)) name = `tier_${name}`;
    taken.add(name);
    return { name, cell: (row) => row.annotation?.beside.get(tier) };
  });
  const labels = options.tier === undefined ? [] : [...annotation, ...tiers];
  return [{ name: "file", cell: (row) => row.file }, ...labels, ...results];
}
