import { FRAME_RATE, quantile, type Series, type Track } from "@vq/core";
import { BAND_COUNT } from "../bandwidth.ts";

/** 250 to 4,000 Hz: rumble below does no harm, and a fricative has little here. */
const FIRST_BAND = 1;
const END_BAND = 16;
/** A pause is this many spectra, 50 ms apart, with no voice and a steady level. */
const PAUSE_SPECTRA = 4;
const STEADY_RATIO = 3;
/** Digital silence, or dither that was added with it, says nothing about the noise under the voice. */
const SILENT_SHARE = 1e-7;

/**
 * The median level of the voice over that of the quietest pause, from 250 to 4,000 Hz, in dB. NaN without a pause:
 * noise under a voice that never stops cannot be told from the voice's own.
 */
export function signalToNoise(bandPowers: Series, f0: Track): number {
  const powers = bandPowers.times.map((_, spectrum) =>
    bandPowers.values
      .subarray(spectrum * BAND_COUNT + FIRST_BAND, spectrum * BAND_COUNT + END_BAND)
      .reduce((sum, power) => sum + power, 0),
  );
  const isVoiced = (spectrum: number): boolean => f0.values[Math.floor(bandPowers.times[spectrum] * FRAME_RATE)] > 0;
  const voice = quantile(
    powers.filter((_, spectrum) => isVoiced(spectrum)),
    0.5,
  );

  let noise = Number.POSITIVE_INFINITY;
  for (let end = 1, quiet = 0; end <= powers.length; end++) {
    quiet = isVoiced(end - 1) || powers[end - 1] < SILENT_SHARE * voice ? 0 : quiet + 1;
    if (quiet < PAUSE_SPECTRA) continue;
    const pause = powers.subarray(end - PAUSE_SPECTRA, end);
    if (Math.max(...pause) > STEADY_RATIO * Math.min(...pause)) continue;
    noise = Math.min(noise, pause.reduce((sum, power) => sum + power) / PAUSE_SPECTRA);
  }
  return Number.isFinite(noise) ? 10 * Math.log10(voice / noise) : Number.NaN;
}
