import { FRAME_RATE, frameCount, readFrame, type Signal } from "@vq/core";
import { convolve, correlate, PROBE_SIZE, similarities } from "@vq/kernels";
import { highPass } from "../high-pass.ts";
import { peakHeight, peakOffset } from "../peak.ts";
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
  const correlation = new Float32Array(Math.ceil(longest) + 2);
  const preference = correlation.map((_, lag) => 1 - OCTAVE_PREFERENCE * Math.log2(lag / shortest));
  const stretch = new Float32Array(COARSE_WINDOW + correlation.length);
  const window = stretch.subarray(0, COARSE_WINDOW);
  const merits = new Float32Array(CANDIDATES);
  const frames = frameCount({ samples: low, rate: PITCH_RATE });
  const lags = new Float32Array(frames * CANDIDATES).fill(-1);

  for (let frame = 0; frame < frames; frame++) {
    if (isPause?.(frame)) continue;
    readFrame(coarse, (frame * PITCH_HOP) / 2 - COARSE_LEAD, stretch);
    if (!normalize(correlate(window, stretch, correlation), stretch)) continue;
    const first = frame * CANDIDATES;
    for (let place = 0; place < CANDIDATES; place++) merits[place] = 0;
    for (let lag = Math.max(2, Math.floor(shortest)); lag < correlation.length - 1; lag++) {
      const value = correlation[lag];
      if (value < LOWEST_PEAK || value <= correlation[lag - 1] || value < correlation[lag + 1]) continue;
      const period = lag + peakOffset(correlation[lag - 1], value, correlation[lag + 1]);
      const merit = Math.min(1, peakHeight(correlation[lag - 1], value, correlation[lag + 1])) * preference[lag];
      if (period < shortest || period > longest || merit <= merits[CANDIDATES - 1]) continue;
      let place = CANDIDATES - 1;
      for (; place > 0 && merits[place - 1] < merit; place--) {
        merits[place] = merits[place - 1];
        lags[first + place] = lags[first + place - 1];
      }
      merits[place] = merit;
      lags[first + place] = 2 * period;
    }
  }
  return lags;
}

/** Divides each lag's product by the energies of its two windows. False for silence. */
function normalize(correlation: Float32Array, stretch: Float32Array): boolean {
  const energy = correlation[0];
  if (!(energy > 1e-24)) return false;
  let lagged = energy;
  for (let lag = 0; lag < correlation.length; lag++) {
    // The floor keeps rounding in the running sum from mattering where the sound stops.
    if (correlation[lag] > 0) correlation[lag] /= Math.sqrt(energy * Math.max(lagged, 1e-4 * energy));
    else correlation[lag] /= energy;
    lagged += stretch[lag + COARSE_WINDOW] ** 2 - stretch[lag] ** 2;
  }
  return true;
}

/** Where and over how long a candidate is compared with itself a period later, in samples at {@link PITCH_RATE}. */
export interface Probe {
  /** The window is this long, or one period if that is longer. */
  readonly length: number;
  /** Moves the window from the frame's centre, by this share of the period. */
  readonly shift?: number;
  /** Compares at this multiple of the period. */
  readonly multiple?: number;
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

/** The normalised correlation at each period, in one band. */
export function probePeriods(
  band: Float32Array,
  { frames, lags }: Periods,
  { length, shift = 0, multiple = 1 }: Probe,
): Float32Array {
  const probes = new Float64Array(lags.length * PROBE_SIZE);
  for (let row = 0; row < lags.length; row++) {
    const lag = lags[row];
    const centre = frames[row] * PITCH_HOP + Math.round(shift * lag);
    const window = Math.max(length, Math.ceil(lag));
    // At the recording's ends the window moves inwards.
    const reach = Math.ceil((window + lag * multiple) / 2) + 3;
    probes[row * PROBE_SIZE] = Math.max(reach, Math.min(band.length - reach, centre));
    probes[row * PROBE_SIZE + 1] = lag * multiple;
    probes[row * PROBE_SIZE + 2] = window;
  }
  return similarities(band, probes);
}
