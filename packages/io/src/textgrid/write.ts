import { type Span, VqError } from "@vq/core";
import { quoted } from "../names.ts";
import type { Interval, IntervalTier, TextGrid, Tier } from "./text-grid.ts";

/** Boundaries nearer than this, in seconds, differ only by rounding. */
const SAME_TIME = 1e-9;

/** Praat's long text format, to be saved as UTF-8. Gaps between intervals become unlabelled ones, as Praat needs. */
export function writeTextGrid(grid: TextGrid): string {
  const lines = [
    'File type = "ooTextFile"',
    'Object class = "TextGrid"',
    "",
    ...fields({ xmin: grid.start, xmax: grid.end }),
    "tiers? <exists> ",
    ...fields({ size: grid.tiers.length }),
    "item []: ",
    ...indent(grid.tiers.flatMap((tier, index) => [`item [${index + 1}]:`, ...indent(tierLines(tier, grid))])),
  ];
  return `${lines.join("\n")}\n`;
}

function tierLines(tier: Tier, span: Span): string[] {
  const [type, list, items] =
    tier.kind === "point"
      ? ["TextTier", "points", tier.points.map(({ time, label }) => ({ number: time, mark: label }))]
      : [
          "IntervalTier",
          "intervals",
          tile(tier, span).map(({ start, end, label }) => ({ xmin: start, xmax: end, text: label })),
        ];
  return [
    ...fields({ class: type, name: tier.name, xmin: span.start, xmax: span.end, [`${list}: size`]: items.length }),
    ...items.flatMap((item, index) => [`${list} [${index + 1}]:`, ...indent(fields(item))]),
  ];
}

/** Intervals that cover the span without a gap. They are cut to it, since Praat shows nothing outside. */
function tile({ name, intervals }: IntervalTier, span: Span): Interval[] {
  const tiles: Interval[] = [];
  let reached = span.start;
  const extend = (time: number, label: string): void => {
    const end = time > span.end - SAME_TIME ? span.end : time;
    if (end <= reached + SAME_TIME) return;
    tiles.push({ start: reached, end, label });
    reached = end;
  };
  for (const { start, end, label } of intervals.toSorted((a, b) => a.start - b.start)) {
    if (tiles.length > 0 && start < reached - SAME_TIME) {
      throw new VqError(
        "input",
        `intervals of tier ${quoted(name)} overlap at ${start} s. Put them on separate tiers.`,
      );
    }
    extend(start, "");
    extend(end, label);
  }
  extend(span.end, "");
  return tiles;
}

function fields(values: Record<string, string | number>): string[] {
  return Object.entries(values).map(([name, value]) => {
    if (typeof value === "string") return `${name} = "${value.replaceAll('"', '""')}" `;
    if (!Number.isFinite(value)) throw new RangeError(`a TextGrid cannot hold the time ${value}`);
    return `${name} = ${value} `;
  });
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `    ${line}`);
}
