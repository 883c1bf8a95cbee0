import { FRAME_RATE, frameCount, type Signal } from "@vq/core";
import { convolve, correlationPeaks, type Probe, periodSimilarities } from "@vq/kernels";
import { highPass } from "../high-pass.ts";
import { resample } from "../resample.ts";
import { lpcResidual } from "../residual.ts";
import { hann } from "../window.ts";
import type { PitchRange } from "./range.ts";

/** The rate of the signals on which candidates are judged, in Hz. They are first found at half of it. */
export const PITCH_RATE = 8000;
export const PITCH_HOP = PITCH_RATE / FRAME_RATE;
/** The most periods that are considered for a frame. */
export const CANDIDATES = 6;

/** 20 ms at the lower rate. */
const COARSE_WINDOW = 80;
/** The window is compared with later samples, so it starts early by half of a usual period, 3 ms. */
const COARSE_LEAD = COARSE_WINDOW / 2 + 12;
/** A lower peak of the correlation is no candidate. */
const LOWEST_PEAK = 0.2;
/** A periodic signal peaks at every multiple of its period. This much per octave keeps the first ones. */
const OCTAVE_PREFERENCE = 0.04;
const LOW_PASS_HZ = 1400;
const BASS_HZ = 450;
const WHITENING_ORDER = 8;

/** The speech as a pitch tracker hears it, at {@link PITCH_RATE}. */
export interface PitchBands {
  /** Up to 4 kHz. */
  readonly wide: Float32Array;
  /** Up to about 1.4 kHz, where the harmonics are clearest. */
  readonly low: Float32Array;
  /** Up to about 450 Hz, which is all that is left of a dying voice or under a fricative. */
  readonly bass: Float32Array;
  /** The low band without its formants, in which a strong harmonic cannot pass for the fundamental. */
  readonly flat: Float32Array;
}

/** Splits 16 kHz audio into the bands that pitch is measured in. */
export function pitchBands(audio: Signal, { floorHz }: PitchRange): PitchBands {
  const wide = highPass(resample(audio, PITCH_RATE, { passband: 0.6, rejectionDb: 50 }), Math.min(floorHz, 80));
  const low = lowPass(wide.samples, LOW_PASS_HZ);
  return {
    wide: wide.samples,
    low,
    bass: lowPass(low, BASS_HZ),
    flat: lowPass(lpcResidual(wide, WHITENING_ORDER).samples, LOW_PASS_HZ),
  };
}

/** A sinc filter under a Hann window that takes in its first side lobes. Nothing is delayed. */
function lowPass(samples: Float32Array, cutoffHz: number): Float32Array {
  const half = Math.round((1.2 * PITCH_RATE) / cutoffHz);
  const cutoff = (2 * Math.PI * cutoffHz) / PITCH_RATE;
  const sinc = (lag: number): number => (lag === 0 ? cutoff : Math.sin(cutoff * lag) / lag) / Math.PI;
  return convolve(
    hann(2 * half + 1).map((weight, tap) => weight * sinc(tap - half)),
    samples,
    half,
  );
}

/**
 * The likeliest periods of each frame, best first, in samples at {@link PITCH_RATE}: the peaks of the normalised
 * cross-correlation, found at half that rate as in RAPT. A frame has {@link CANDIDATES} places, and an empty one is −1.
 */
export function findCandidates(
  low: Float32Array,
  { floorHz, ceilingHz }: PitchRange,
  isPause?: (frame: number) => boolean,
): Float32Array {
  const coarse = new Float32Array(low.length >> 1);
  for (let index = 0; index < coarse.length; index++) coarse[index] = low[2 * index];
  // A little slack keeps a voice that sits right on a limit.
  const shortest = (0.97 * PITCH_RATE) / 2 / ceilingHz;
  const longest = (1.03 * PITCH_RATE) / 2 / floorHz;
  const weights = new Float32Array(Math.ceil(longest) + 2).map(
    (_, lag) => 1 - OCTAVE_PREFERENCE * Math.log2(lag / shortest),
  );
  const starts = new Float64Array(frameCount({ samples: low, rate: PITCH_RATE }));
  for (let frame = 0; frame < starts.length; frame++)
    starts[frame] = isPause?.(frame) ? Number.NaN : (frame * PITCH_HOP) / 2 - COARSE_LEAD;
  const lags = correlationPeaks(coarse, {
    starts,
    window: COARSE_WINDOW,
    weights,
    shortest,
    longest,
    lowest: LOWEST_PEAK,
    places: CANDIDATES,
  });
  for (let place = 0; place < lags.length; place++) if (lags[place] > 0) lags[place] *= 2;
  return lags;
}

/** Periods to be probed, in samples at {@link PITCH_RATE}, each with its frame. */
export interface Periods {
  readonly frames: Int32Array;
  readonly lags: Float32Array;
}

/** The places of {@link findCandidates} that are not empty, in order. */
export function listCandidates(places: Float32Array): Periods {
  const frames = new Int32Array(places.length);
  const lags = new Float32Array(places.length);
  let count = 0;
  for (let place = 0; place < places.length; place++) {
    if (places[place] < 0) continue;
    frames[count] = Math.floor(place / CANDIDATES);
    lags[count++] = places[place];
  }
  return { frames: frames.subarray(0, count), lags: lags.subarray(0, count) };
}

/** The normalised correlation at each period in one band, for each probe. Lengths are in samples at {@link PITCH_RATE}. */
export function probePeriods(band: Float32Array, { frames, lags }: Periods, probes: readonly Probe[]): Float32Array[] {
  const centres = new Float64Array(frames.length);
  for (let row = 0; row < frames.length; row++) centres[row] = frames[row] * PITCH_HOP;
  return periodSimilarities(band, { centres, periods: lags }, probes);
}
