import {
  ANALYSIS_RATE,
  defineStage,
  eventsIn,
  FRAME_RATE,
  frameCount,
  missingTrack,
  port,
  type Signal,
  type Span,
  type Track,
} from "@vq/core";
import { logarithms, rowLengthOf } from "@vq/kernels";
import * as z from "zod";
import { lackingBand } from "../bandwidth.ts";
import { hann } from "../window.ts";
import { meanOfFrames } from "./mean-of-frames.ts";
import { decibelsOf, meanPowers, tiltOf } from "./spectral-balance.ts";
import { centredOn, spectrogram } from "./spectrogram.ts";

const FFT_SIZE = 512;
const ROW = rowLengthOf(FFT_SIZE);
/** The squares of Hann windows three frames long add up to a constant, so every sample counts alike. */
const WINDOW_SAMPLES = (3 * ANALYSIS_RATE) / FRAME_RATE;
/** The spectra that are kept for a span's tilt: these take 5 MB an hour. */
const BANDS = 64;
const FRAMES_POOLED = 20;
/** In a shorter span the pools would reach too far beyond its ends. */
const SHORTEST_POOLED_SECONDS = 0.6;
/** Filters against aliasing take up to 1 kHz off the top of a 16 kHz recording. */
const NEEDED_HZ = 7000;
const BAND_HZ = ANALYSIS_RATE / 2 / BANDS;
const BINS_PER_BAND = FFT_SIZE / 2 / BANDS;

/** The slope and tilt of each frame's spectrum in 16 kHz audio, with the powers that a span's are found from. */
export function trackLtas(audio: Signal): { ltas_slope: Track; ltas_tilt: Track } {
  const count = frameCount(audio);
  const window = hann(WINDOW_SAMPLES);
  const frames = Array.from({ length: count }, (_, frame) => ({
    ...centredOn(frame, window, audio.rate),
    lessMean: false,
  }));
  const [slopes, tilts, sides] = [1, 1, 2].map((width) => new Float32Array(width * count));
  // Pools lie at the same places in the recording, wherever a block starts.
  const lead = Math.round((audio.offset ?? 0) * FRAME_RATE) % FRAMES_POOLED;
  const poolTimes = new Float64Array(Math.ceil((lead + count) / FRAMES_POOLED)).map(
    (_, pool) => ((pool + 0.5) * FRAMES_POOLED - 0.5 - lead) / FRAME_RATE,
  );
  const pools = new Float32Array(poolTimes.length * BANDS);
  const bands = new Float32Array(BANDS);

  for (const [rows, first] of spectrogram(audio.samples, frames, FFT_SIZE)) {
    for (let at = 0, frame = first; at < rows.length; at += ROW, frame++) {
      const pool = Math.floor((lead + frame) / FRAMES_POOLED) * BANDS;
      for (let band = 0, bin = at; band < BANDS; band++, bin += BINS_PER_BAND) {
        // A bin on an edge is shared by the bands on either side.
        let power = (rows[bin] + rows[bin + BINS_PER_BAND]) / 2;
        for (let inner = 1; inner < BINS_PER_BAND; inner++) power += rows[bin + inner];
        bands[band] = power;
        pools[pool + band] += power;
      }
      const [above, below] = meanPowers(bands, BAND_HZ);
      sides[2 * frame] = above;
      sides[2 * frame + 1] = below;
      slopes[frame] = decibelsOf(above, below);
      tilts[frame] = below > 0 ? tiltOf(logarithms(bands), BAND_HZ) : Number.NaN;
    }
  }
  // A microsecond late, so that rounding cannot move a frame across a span's edge.
  const times = new Float64Array(count).map((_, frame) => frame / FRAME_RATE + 1e-6);
  return {
    ltas_slope: { values: slopes, parts: { times, values: sides } },
    ltas_tilt: { values: tilts, parts: { times: poolTimes, values: pools } },
  };
}

/** The sum of each of the `width` values that a track's parts have, over a span. */
function totalsIn({ parts }: Track, span: Span, width: number): Float64Array {
  const totals = new Float64Array(width);
  const values = parts ? eventsIn(parts, span).values : [];
  for (let index = 0; index < values.length; index++) totals[index % width] += values[index];
  return totals;
}

/** The slope of a span's long-term average spectrum, in dB. */
export function ltasSlope(track: Track, span: Span): number {
  const [above, below] = totalsIn(track, span, 2);
  return decibelsOf(above, below);
}

/** The tilt of a span's long-term average spectrum, in dB, with its ends rounded to 0.2 s. A short span averages its frames. */
export function ltasTilt(track: Track, span: Span): number {
  if (span.end - span.start < SHORTEST_POOLED_SECONDS) return meanOfFrames(track, span);
  const totals = totalsIn(track, span, BANDS);
  return totals.includes(0) ? Number.NaN : tiltOf(Float32Array.from(totals, Math.log), BAND_HZ);
}

export const ltasStage = defineStage({
  name: "ltas",
  version: 1,
  description: "Measures the slope and tilt of the long-term average spectrum up to 8 kHz, as Praat does.",
  options: z.strictObject({}),
  needs: { audio: port.signal(), bandwidth: port.value<number>() },
  gives: {
    ltas_slope: port.measure({
      description: "The mean power from 1 to 8 kHz against that below 1 kHz. Lower is breathier or softer.",
      unit: "dB",
      source: "Maryn et al. (2010), as in Praat 6.3",
      summary: ltasSlope,
    }),
    ltas_tilt: port.measure({
      description: "The same as ltas_slope, of a straight line through the spectrum. Noise raises it.",
      unit: "dB",
      source: "Maryn et al. (2010), as in Praat 6.3",
      summary: ltasTilt,
    }),
  },
  context: { before: 0.13, after: 0.13 },
  run({ audio, bandwidth }) {
    const reason = lackingBand(bandwidth, NEEDED_HZ);
    if (!reason) return trackLtas(audio);
    return { ltas_slope: missingTrack(frameCount(audio), reason), ltas_tilt: missingTrack(frameCount(audio), reason) };
  },
});
