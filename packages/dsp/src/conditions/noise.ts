import { FRAME_RATE, median, quantile, type Series, type Track } from "@vq/core";
import { BAND_COUNT } from "../bandwidth.ts";

/** 250 to 4,000 Hz: rumble below does no harm, and a fricative has little here. */
const FIRST_BAND = 1;
const END_BAND = 16;
/** 4,000 to 7,000 Hz, where a vowel has little, and what it has is uneven. Hiss is even, to within this ratio. */
const FIRST_HISS_BAND = 16;
const END_HISS_BAND = 28;
const EVEN_RATIO = 3;
/** A noise floor recurs: this many spectra without voice lie within this ratio of the quietest of all. */
const PAUSE_SPECTRA = 4;
const FLOOR_RATIO = 3;
/** Digital silence, or dither that was added with it, says nothing about the noise under the voice. */
const SILENT_SHARE = 1e-7;
/** Hiss that is weaker than this under a voice without pauses may be the voice's own. */
const SURE_HISS_DB = 20;

/**
 * The median level of the voice over the noise, from 250 to 4,000 Hz, in dB. The noise is that of the pauses. Without
 * any, only strong hiss can be told from the voice, by the band above it; otherwise the ratio is NaN.
 */
export function signalToNoise({ times, values }: Series, f0: Track): number {
  const powersOf = (first: number, end: number): Float64Array =>
    times.map((_, spectrum) =>
      values
        .subarray(spectrum * BAND_COUNT + first, spectrum * BAND_COUNT + end)
        .reduce((sum, power) => sum + power, 0),
    );
  const isVoiced = (spectrum: number): boolean => f0.values[Math.floor(times[spectrum] * FRAME_RATE)] > 0;
  const powers = powersOf(FIRST_BAND, END_BAND);
  const voice = median(powers.filter((_, spectrum) => isVoiced(spectrum)));
  const isSilent = (spectrum: number): boolean => powers[spectrum] < SILENT_SHARE * voice;
  // A spectrum beside silence may be partly silent.
  const counts = (spectrum: number): boolean => ![spectrum - 1, spectrum, spectrum + 1].some(isSilent);

  const quietest = powers.reduce(
    (least, power, spectrum) => (counts(spectrum) ? Math.min(least, power) : least),
    Number.POSITIVE_INFINITY,
  );
  const pauses = powers.filter(
    (power, spectrum) => counts(spectrum) && !isVoiced(spectrum) && power < FLOOR_RATIO * quietest,
  );
  if (pauses.length >= PAUSE_SPECTRA) return 10 * Math.log10(voice / median(pauses));

  const hiss = Array.from({ length: END_HISS_BAND - FIRST_HISS_BAND }, (_, band) =>
    median(powersOf(FIRST_HISS_BAND + band, FIRST_HISS_BAND + band + 1).filter((_, spectrum) => isVoiced(spectrum))),
  );
  const ratioDb = 10 * Math.log10(voice / (median(hiss) * (END_BAND - FIRST_BAND)));
  return ratioDb < SURE_HISS_DB && quantile(hiss, 0.85) < EVEN_RATIO * quantile(hiss, 0.15) ? ratioDb : Number.NaN;
}
