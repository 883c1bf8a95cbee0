import { labelsOf, quantile, type Random, type Targets } from "@vq/core";
import { placesBy } from "@vq/stats";

/** Scores are stratified by their quartile. */
const SCORE_CUTS = [0.25, 0.5, 0.75];

/** What folds are balanced by: each row's class, or the quartile of its score. */
export function strataOf(targets: Targets): Int32Array {
  const { classes, scores } = targets;
  if (classes.length > 0 || !scores) return labelsOf(targets);
  const cuts = SCORE_CUTS.map((share) => quantile(scores, share));
  return Int32Array.from(scores, (score) => cuts.filter((cut) => score > cut).length);
}

/**
 * Deals whole owners' rows into parts of the given shares, and returns each row's part. Large owners go first, each
 * to the part p where it adds least to Σ n(p, s)² / (share(p) · n(s)), over the strata s and over all rows. That sum
 * is least when every part has its share of every stratum. With enough owners, no part stays empty.
 */
export function deal(
  { owners, strata }: { owners: Int32Array; strata: Int32Array },
  shares: readonly number[],
  random: Random,
): Int32Array {
  const all = strata.reduce((last, stratum) => Math.max(last, stratum), 0) + 1;
  const tally = (rows: Iterable<number>): Map<number, number> => {
    const counts = new Map<number, number>();
    for (const row of rows) for (const key of [strata[row], all]) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts;
  };
  const totals = tally(owners.keys());
  // Sizes count only by their power of two, so that another repeat gives other folds.
  const magnitude = (rows: readonly number[]): number => Math.floor(Math.log2(rows.length));
  const groups = random.shuffle(placesBy(owners).values()).sort((one, other) => magnitude(other) - magnitude(one));
  const held = shares.map(() => new Float64Array(all + 1));
  const parts = new Int32Array(owners.length);

  for (const [dealt, rows] of groups.entries()) {
    const counts = [...tally(rows)];
    const emptyCount = held.filter((part) => part[all] === 0).length;
    const costs = held.map((part, index) => {
      if (emptyCount >= groups.length - dealt && part[all] > 0) return Number.POSITIVE_INFINITY;
      const growth = counts.map(([key, count]) => (count * (2 * part[key] + count)) / (totals.get(key) ?? 1));
      return growth.reduce((sum, term) => sum + term) / shares[index];
    });
    const part = costs.indexOf(Math.min(...costs));
    for (const [key, count] of counts) held[part][key] += count;
    for (const row of rows) parts[row] = part;
  }
  return parts;
}
