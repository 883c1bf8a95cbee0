import type { Cell } from "@vq/io";
import type { Analyzer } from "@vq/voice";
import type { Job } from "./job.ts";
import type { Segment } from "./segments.ts";

/** One row of `--out`. A file that could not be analysed has only its name and the problem. */
export interface Row extends Segment {
  readonly file: string;
  readonly channel?: number;
  readonly problem?: string;
}

/** A column of `--out`, and how a row fills it. */
export interface RowColumn {
  readonly name: string;
  readonly time?: boolean;
  cell(row: Row): Cell;
}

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
  const place: RowColumn[] = [
    { name: "start", time: true, cell: (row) => row.start },
    { name: "end", time: true, cell: (row) => row.end },
    ...(options.points ? point : []),
    { name: "voiced", time: true, cell: (row) => row.result?.voiced },
    { name: "problem", cell: (row) => row.problem },
    { name: "channel", cell: (row) => row.channel },
  ];
  const measures = columns
    .filter(({ framewise }) => framewise || !options.points)
    .map(
      ({ name, classes }): RowColumn => ({
        name,
        cell: ({ result }) => result?.[classes ? "verdicts" : "values"][name],
      }),
    );

  const taken = new Set(["file", ...[...annotation, ...point, ...place, ...columns].map(({ name }) => name)]);
  const tiers = otherTiers.map((tier): RowColumn => {
    let name = tier;
    while (taken.has(name)) name = `tier_${name}`;
    taken.add(name);
    return { name, cell: (row) => row.annotation?.beside.get(tier) };
  });
  const labels = options.tier === undefined ? [] : [...annotation, ...tiers];
  return [{ name: "file", cell: (row) => row.file }, ...labels, ...place, ...measures];
}
