import { join } from "node:path";
import { FRAME_RATE, type Pulses } from "@vq/core";
import { type Interval, type Tier, writeTextGrid } from "@vq/io";
import { writeWhole } from "@vq/node";
import type { Analysis, Column } from "@vq/voice";
import type { Recording } from "./corpus.ts";
import type { Options } from "./options.ts";

/** Where a recording's own outputs go. The endings keep them from replacing the user's TextGrid or the recording. */
export function praatPathsOf(
  { name }: Recording,
  { writeTextgrid, writeSource }: Options,
): { textGrid?: string; source?: string } {
  return {
    ...(writeTextgrid && { textGrid: join(writeTextgrid, `${name}.vq.TextGrid`) }),
    ...(writeSource && { source: join(writeSource, `${name}.source.wav`) }),
  };
}

/** Writes a tier for each verdict, and one of the closures. */
export function writeVerdicts(textGrid: string, analysis: Analysis): void {
  const { times } = analysis.ports.pulses as Pulses;
  const inside = times.filter((time) => time >= 0 && time <= analysis.duration);
  const closures: Tier = {
    kind: "point",
    name: "closures",
    points: Array.from(inside, (time) => ({ time, label: "" })),
  };
  const verdicts = analysis.columns.filter(({ classes }) => classes).map((column) => verdictTier(analysis, column));
  writeWhole(textGrid, writeTextGrid({ start: 0, end: analysis.duration, tiers: [...verdicts, closures] }));
}

/** An interval for each run of frames with the same verdict. */
function verdictTier(analysis: Analysis, { name, framewise }: Column): Tier {
  const labels = framewise ? analysis.frames().verdicts[name] : [analysis.verdicts[name]];
  const edge = (frame: number): number =>
    frame === labels.length ? analysis.duration : Math.max(0, (frame - 0.5) / FRAME_RATE);
  const intervals: Interval[] = [];
  for (let first = 0, end = 1; end <= labels.length; end++) {
    if (end < labels.length && labels[end] === labels[first]) continue;
    intervals.push({ start: edge(first), end: edge(end), label: labels[first] ?? "" });
    first = end;
  }
  return { kind: "interval", name, intervals };
}
