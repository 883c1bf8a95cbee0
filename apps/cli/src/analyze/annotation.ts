import { readFileSync, statSync } from "node:fs";
import { firstEventFrom, isVqError, type Span, VqError } from "@vq/core";
import { findTier, LIMITS, readTextGrid, type TextGrid, type Tier } from "@vq/io";
import { fileError } from "@vq/node";
import type { Recording } from "./corpus.ts";

/** Times nearer than this, in seconds, are the same. */
const INSTANT = 1e-9;

/** A labelled interval, or a point, which starts where it ends. */
export interface Annotation extends Span {
  /** Its number in the tier, as Praat shows it. */
  readonly index: number;
  readonly label: string;
  /** The other tiers' labels at that time, by tier. */
  readonly beside: ReadonlyMap<string, string>;
}

/** What must be known of all the TextGrids before the first row is written. */
export interface TierSurvey {
  /** The other tiers, each of which gets a column. */
  readonly others: readonly string[];
  readonly isAscii: boolean;
}

/** The labelled intervals or points of a tier, or those whose label matches. */
export function readAnnotations(path: string, tierName: string, labels?: string): Annotation[] {
  const grid = readGrid(path);
  const tier = findTier(grid, tierName, path);
  const others = othersOf(grid, tier).map(([name, other]) => ({ name, labelAt: labelReader(other) }));
  const pattern = new RegExp(labels ?? "", "su");
  return itemsOf(tier)
    .map((item, index) => ({ ...item, index: index + 1 }))
    .filter(({ label }) => label !== "" && pattern.test(label.normalize()))
    .map((item) => ({ ...item, beside: new Map(others.map(({ name, labelAt }) => [name, labelAt(item)])) }));
}

/** Reads every TextGrid once. If none has the tier, the command is wrong; a few without it only cost their own rows. */
export function surveyTiers(recordings: readonly Recording[], tierName: string): TierSurvey {
  const others = new Set<string>();
  let isAscii = true;
  let found = false;
  let lacksTier: VqError | undefined;
  for (const { textGrid = "" } of recordings) {
    let grid: TextGrid | undefined;
    try {
      grid = readGrid(textGrid);
      for (const [name] of othersOf(grid, findTier(grid, tierName, textGrid))) others.add(name);
      isAscii &&= !/\P{ASCII}/u.test(JSON.stringify(grid));
      found = true;
    } catch (error) {
      if (!isVqError(error)) throw error;
      if (grid) lacksTier ??= error;
    }
  }
  if (!found && lacksTier) throw new VqError("config", lacksTier.message, lacksTier.place);
  return { others: [...others], isAscii };
}

function readGrid(file: string): TextGrid {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) {
      throw new VqError("input", "there is no such TextGrid. Put it there, or name its folder with --textgrids.", {
        file,
      });
    }
    const { megabytes } = LIMITS.textGrid;
    if (stats.size > megabytes * 1e6)
      throw new VqError("input", `a TextGrid may take up to ${megabytes} MB.`, { file });
    return readTextGrid(readFileSync(file), file);
  } catch (error) {
    throw fileError(error, file);
  }
}

/** Praat allows tiers without a name, and two with the same. Those go by their number too. */
function othersOf({ tiers }: TextGrid, chosen: Tier): [name: string, tier: Tier][] {
  const names = tiers.map(({ name }) => name.trim());
  const isOwn = (name: string, index: number): boolean => name !== "" && names.indexOf(name) === index;
  return names
    .map((name, index): [string, Tier] => [isOwn(name, index) ? name : `${name || "tier"}_${index + 1}`, tiers[index]])
    .filter(([, tier]) => tier !== chosen);
}

type Item = Span & { readonly label: string };

function itemsOf(tier: Tier): Item[] {
  return tier.kind === "interval"
    ? tier.intervals.map((interval) => ({ ...interval, label: interval.label.trim() }))
    : tier.points.map(({ time, label }) => ({ start: time, end: time, label: label.trim() }));
}

/** Looks up the label of the interval at a span's middle, or the labels of the points in the span. */
function labelReader(tier: Tier): (span: Span) => string {
  const items = itemsOf(tier);
  const starts = Float64Array.from(items, ({ start }) => start);
  return ({ start, end }) => {
    if (tier.kind === "point") {
      const inside = items.slice(firstEventFrom(starts, start), firstEventFrom(starts, Math.max(end, start + INSTANT)));
      return inside.map(({ label }) => label).join(" ");
    }
    const middle = (start + end) / 2;
    const interval = items[firstEventFrom(starts, middle + INSTANT) - 1];
    return interval && middle <= interval.end ? interval.label : "";
  };
}
