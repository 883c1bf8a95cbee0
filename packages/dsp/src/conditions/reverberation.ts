import { mean, quantile, type Series } from "@vq/core";
import { BAND_COUNT } from "../bandwidth.ts";

/** In bands of 250 Hz. A sound often ends in one band while the next goes on in another, so each is watched alone. */
const EDGES = [1, 3, 6, 10, 16, 28];
/** In spectra, which are 50 ms apart. A peak is the highest within `peak`, and its syllable lies within `syllable`. */
const SPECTRA = { fall: 2, peak: 2, syllable: 5 } as const;
/** A syllable rises and falls by this much. A held vowel may fade as slowly as it likes, and must not count. */
const SYLLABLE_DB = 12;
/** A peak must stand this far above its band's noise, or the noise would be what stops the fall. */
const HEADROOM_DB = 30;
const QUIETEST_SHARE = 0.02;
/** About a sentence's worth, over all bands. */
const FEWEST_ENDINGS = 12;
/** Most syllables fade at the speaker's pace. Only the steepest show the room's limit. */
const STEEPEST_SHARE = 0.9;
/** The syllables of speech differ in their balance of low and high by 4 to 13 dB. The pulses of a shaky vowel do not. */
const LEAST_VARIETY_DB = 3.5;

/**
 * How far the level can fall in 100 ms at a syllable's end, in dB. Close speech falls by 30 dB or more. In a room
 * only the direct sound stops, and the rest falls by 6 dB / RT60. NaN without enough syllables that stand clear of
 * the noise, as in a held vowel.
 */
export function steepestFall({ times, values }: Series): number {
  function levelsOf(first: number, end: number): Float64Array {
    return times.map((_, spectrum) => {
      let power = 0;
      for (let band = first; band < end; band++) power += values[spectrum * BAND_COUNT + band];
      return 10 * Math.log10(power);
    });
  }
  const [whole, low, high] = [levelsOf(1, 16), levelsOf(1, 3), levelsOf(6, 16)];
  const [falls, balances]: number[][] = [[], []];
  for (let band = 1; band < EDGES.length; band++) {
    const measured = levelsOf(EDGES[band - 1], EDGES[band]);
    const floor = quantile(measured.filter(Number.isFinite), QUIETEST_SHARE);
    const levels = measured.map((level) => Math.max(level, floor));
    for (let at = SPECTRA.syllable; at < levels.length - SPECTRA.syllable; at++) {
      if (!(levels[at] > floor + HEADROOM_DB) || levels[at] < highestNear(levels, at, SPECTRA.peak)) continue;
      if (!isSyllable(levels, at) || !isSyllable(whole, at)) continue;
      const starts = levels.subarray(at, at + SPECTRA.syllable + 1 - SPECTRA.fall);
      falls.push(Math.max(...starts.map((level, after) => level - levels[at + after + SPECTRA.fall])));
      balances.push(low[at] - high[at]);
    }
  }
  const usual = mean(balances);
  const variety = Math.sqrt(mean(balances.map((balance) => (balance - usual) ** 2)));
  return falls.length >= FEWEST_ENDINGS && variety > LEAST_VARIETY_DB ? quantile(falls, STEEPEST_SHARE) : Number.NaN;
}

function highestNear(levels: Float64Array, at: number, reach: number): number {
  return Math.max(...levels.subarray(at - reach, at + reach + 1));
}

function isSyllable(levels: Float64Array, at: number): boolean {
  const before = Math.min(...levels.subarray(at - SPECTRA.syllable, at));
  const after = Math.min(...levels.subarray(at + 1, at + 1 + SPECTRA.syllable));
  return highestNear(levels, at, 1) - Math.max(before, after) > SYLLABLE_DB;
}
