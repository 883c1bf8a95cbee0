import { didYouMean, VqError } from "@vq/core";
import type { Rating } from "@vq/fuzzy-metrics";
import { findColumn, labelColumn, pathColumn, requireColumn, type Sheet } from "@vq/io";
import type { RatingsSettings } from "../config/corpus-schema.ts";
import { checkAt, type StudyDocument } from "../config/document.ts";
import { itemKey, type RatingsScale, ratingsIn } from "./ratings.ts";
import type { Sheets } from "./sheets.ts";
import { rowsWhere, withRows } from "./where.ts";

/** A corpus's ratings. */
export interface RatedRows {
  readonly ratings: readonly Rating[];
  /** What each row of the corpus is called in the ratings. */
  readonly items: readonly string[];
  readonly scale: RatingsScale;
  /** A fault for each rated item that the corpus does not have. */
  readonly strays: readonly VqError[];
}

/** Suggesting a name takes a pass over the corpus, and only the first faults are shown. */
const MOST_SUGGESTIONS = 30;

/** Reads the ratings of a corpus, and matches them to its rows. */
export async function readRatedRows(
  corpus: Sheet,
  settings: RatingsSettings,
  { sheets, fault, faults }: { sheets: Sheets; fault: StudyDocument["fault"]; faults: VqError[] },
): Promise<RatedRows> {
  const { file, item, raters, where = {} } = settings;
  if (!file && !raters) throw fault([], "give the ratings' file, or the corpus's columns that hold them as raters.");
  const expect = [item, "rater", "value", ...(raters ?? [])];
  const whole = file ? await sheets.read(file, { sheet: settings.sheet, expect }) : corpus;
  for (const key of ["item", "rater", "value", "trial"] as const) {
    const column = settings[key];
    if (column !== undefined && (file || key !== "item")) checkAt(fault, [key], () => requireColumn(whole, column));
  }
  for (const [index, name] of (raters ?? []).entries()) {
    checkAt(fault, ["raters", index], () => requireColumn(whole, name));
  }
  const chosen = rowsWhere(whole, where, (path, message) => fault(["where", ...path], message));
  const sheet = withRows(whole, chosen);
  requireOneScale(sheet, fault);
  const scale = scaleOf(settings);

  if (!file) {
    // Ratings that stand in the corpus belong to their own row, whatever else it shares with others.
    const items = corpus.rows.map(({ line }) => `line ${line}`);
    const rows = sheet.rows.map(({ line, cells }) => ({ line, cells: [...cells, `line ${line}`] }));
    const numbered = { ...sheet, columns: [...sheet.columns, "#"], rows };
    return { ratings: ratingsIn(numbered, { ...settings, item: "#" }, scale, faults), items, scale, strays: [] };
  }

  const items = pathColumn(
    corpus,
    checkAt(fault, ["item"], () => requireColumn(corpus, item)),
  ).map(itemKey);
  const spellings = new Map([
    ...items.map((name) => [name.toLowerCase(), name] as const),
    ...items.map((name) => [name, name] as const),
  ]);
  const strays = new Map<string, VqError>();
  const ratings = ratingsIn(sheet, settings, scale, faults).flatMap((rating) => {
    const known = spellings.get(rating.item) ?? spellings.get(rating.item.toLowerCase());
    if (known !== undefined) return [{ ...rating, item: known }];
    if (strays.has(rating.item)) return [];
    const hint = strays.size < MOST_SUGGESTIONS ? didYouMean(rating.item, items) : "";
    const message = `"${rating.item}" is rated, but is not in ${corpus.file}.${hint}`;
    strays.set(rating.item, new VqError("input", message, rating.place));
    return [];
  });
  return { ratings, items, scale, strays: [...strays.values()] };
}

function scaleOf({ scale, votes, range, listeners }: RatingsSettings): RatingsScale {
  if (scale) {
    const byPoint = Object.entries(scale).sort(([, one], [, other]) => one - other);
    return { classes: byPoint.map(([name]) => name), anchors: byPoint.map(([, point]) => point), range };
  }
  const ends = listeners && ([Math.min(...listeners.levels), Math.max(...listeners.levels)] as const);
  return votes ? { classes: votes } : { range: range ?? ends };
}

function requireOneScale(sheet: Sheet, fault: StudyDocument["fault"]): void {
  const column = findColumn(sheet, "scale");
  const scales = column === undefined ? [] : [...new Set(labelColumn(sheet, column))];
  if (scales.length < 2) return;
  throw fault([], `${sheet.file} has the scales ${scales.join(", ")}. Choose one: where: { scale: ${scales[0]} }.`);
}
