import type { Mark } from "./chain.ts";
import type { VoicedRun } from "./voiced-runs.ts";

/** A pitch lasts from the middle of a voice's first period to that of its last, so marks this near it are the voice's. */
const SURE_PERIODS = 1.2;
/** A cycle further out must correlate this well with the one inside it, and have this share of its energy. */
const LEAST_CORRELATION = 0.5;
const LEAST_ENERGY = 0.02;
/** The compared cycles start this share of a period before their marks, to take in the open phase. */
const LEAD = 0.6;

/** Drops the marks beyond a run's edges, but for those whose cycle in `wave` is still like the voice's. */
export function withinVoice(marks: readonly Mark[], run: VoicedRun, wave: Float32Array): Mark[] {
  let first = marks.findIndex(({ at, period }) => at >= run.start - SURE_PERIODS * period);
  let last = marks.findLastIndex(({ at, period }) => at <= run.end + SURE_PERIODS * period);
  if (first < 0 || last < first) return [];
  while (first > 0 && repeats(wave, marks[first - 1], marks[first])) first--;
  while (last + 1 < marks.length && repeats(wave, marks[last + 1], marks[last])) last++;
  return marks.slice(first, last + 1);
}

function repeats(wave: Float32Array, outer: Mark, inner: Mark): boolean {
  const length = Math.round(inner.period);
  const outerStart = Math.round(outer.at - LEAD * length);
  const innerStart = Math.round(inner.at - LEAD * length);
  const comoment = (one: number, other: number): number => {
    let [products, sum, otherSum] = [0, 0, 0];
    for (let step = 0; step < length; step++) {
      products += wave[one + step] * wave[other + step];
      sum += wave[one + step];
      otherSum += wave[other + step];
    }
    return products - (sum * otherSum) / length;
  };
  if (Math.min(outerStart, innerStart) < 0 || Math.max(outerStart, innerStart) + length > wave.length) return false;
  const outerEnergy = comoment(outerStart, outerStart);
  const innerEnergy = comoment(innerStart, innerStart);
  return (
    outerEnergy > LEAST_ENERGY * innerEnergy &&
    comoment(outerStart, innerStart) > LEAST_CORRELATION * Math.sqrt(outerEnergy * innerEnergy)
  );
}
