import { posix } from "node:path";
import { isVqError, VqError } from "@vq/core";
import { assignMemberships, type Rating, type Scale } from "@vq/fuzzy-metrics";
import { findColumn, numberColumn, pathColumn, requireColumn, type Sheet, textColumn } from "@vq/io";
import { peopleColumn } from "./people.ts";

/** Where the ratings stand in a table. It is long if it has a column of raters, and wide otherwise. */
export interface RatingsLayout {
  readonly item: string;
  readonly rater?: string;
  readonly value?: string;
  readonly trial?: string;
  readonly raters?: readonly string[];
}

/** What ratings may be. */
export interface RatingsScale extends Partial<Scale> {
  /** Whether a rating may be a name when no `classes` are given. */
  readonly names?: boolean;
}

/** The columns of a wide table that describe what was rated, and so are no raters. */
const DESCRIPTIVE = ["file", "item", "speaker", "start", "end", "trial", "scale", "label", "sex", "age", "site"];

/** Reads a table's ratings. A repeat without a trial, and a value off the scale, are added to `faults` and left out. */
export function ratingsIn(sheet: Sheet, layout: RatingsLayout, scale: RatingsScale, faults: VqError[]): Rating[] {
  const items = pathColumn(sheet, layout.item, { required: true, faults }).map(itemKey);
  const trialColumn = layout.trial === undefined ? findColumn(sheet, "trial") : requireColumn(sheet, layout.trial);
  const trials = trialColumn === undefined ? undefined : numberColumn(sheet, trialColumn, { required: true, faults });
  const seen = new Map<string, number>();

  return valueColumns(sheet, layout, faults).flatMap(({ column, raterOf }) =>
    valuesIn(sheet, column, scale, faults).flatMap((value, row) => {
      if (items[row] === "") return [];
      const place = { file: sheet.file, line: sheet.rows[row].line };
      const rating = { item: items[row], rater: raterOf(row), trial: trials?.[row], value, place };
      const key = JSON.stringify([rating.item, rating.rater, rating.trial]);
      const earlier = seen.get(key);
      if (Number.isNaN(value)) return [rating];
      seen.set(key, earlier ?? place.line);
      const mend = 'Remove one, or number repeats in a column "trial".';
      const repeat = `rater "${rating.rater}" already rated "${rating.item}" on line ${earlier}. ${mend}`;
      const fault = earlier === undefined ? faultOf(rating, scale) : new VqError("input", repeat, place);
      if (fault) faults.push(fault);
      return [fault ? { ...rating, value: Number.NaN } : rating];
    }),
  );
}

/** The form in which items are compared. */
export function itemKey(path: string): string {
  return path === "" ? "" : posix.normalize(path.normalize());
}

function valueColumns(
  sheet: Sheet,
  { item, rater, value, trial, raters }: RatingsLayout,
  faults: VqError[],
): { column: number; raterOf(row: number): string }[] {
  if (!raters && (rater ?? value ?? findColumn(sheet, "rater")) !== undefined) {
    const names = peopleColumn(sheet, rater ?? "rater", faults);
    const fallback = value === undefined ? findColumn(sheet, "rating") : undefined;
    return [{ column: fallback ?? requireColumn(sheet, value ?? "value"), raterOf: (row) => names[row] }];
  }
  const others = [item, trial ?? item, ...DESCRIPTIVE].map((name) => findColumn(sheet, name));
  const columns =
    raters?.map((name) => requireColumn(sheet, name)) ??
    [...sheet.columns.keys()].filter((column) => sheet.columns[column] !== "" && !others.includes(column));
  return columns.map((column) => ({ column, raterOf: () => sheet.columns[column] }));
}

/** Numbers where the cells are numbers, and otherwise names. NaN for a rating that was not given. */
function valuesIn(sheet: Sheet, column: number, scale: RatingsScale, faults: VqError[]): (number | string)[] {
  if (!scale.classes && !scale.names) return [...numberColumn(sheet, column, { range: scale.range, faults })];
  const notNumbers: VqError[] = [];
  const numbers = numberColumn(sheet, column, { faults: notNumbers });
  const textLines = new Set(notNumbers.map(({ place }) => place.line));
  const areVotes = scale.classes && !scale.anchors;
  return textColumn(sheet, column).map((text, row) =>
    textLines.has(sheet.rows[row].line) || (areVotes && !Number.isNaN(numbers[row])) ? text : numbers[row],
  );
}

function faultOf(rating: Rating, { classes, anchors, range }: RatingsScale): VqError | undefined {
  try {
    if (classes) assignMemberships([rating], { classes, anchors, range });
    return undefined;
  } catch (error) {
    if (isVqError(error) && error.code === "input") return error;
    throw error;
  }
}
