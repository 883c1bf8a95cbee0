import { median } from "@vq/core";
import { realFft } from "@vq/kernels";

/** Where a vocal tract puts energy, and an electroglottograph, whose spectrum falls from the fundamental on, does not. */
const FORMANT_BAND_HZ = { low: 500, high: 4000 };
const F0_RANGE_HZ = { low: 47, high: 1100 };
/** Rumble below this would pass for periodicity. */
const LOWEST_HZ = 80;
/** The period is the shortest lag whose peak is nearly the highest, since its multiples peak too. */
const NEARLY = 0.85;
/** In noise, the estimate of the voice's share scatters around 0, and a ratio needs it positive. */
const LEAST_VOICE_SHARE = 0.05;
/** A slope over this time keeps a glottal closure and smooths hiss away. */
const SLOPE_SECONDS = 0.00025;

/** What one channel holds for a moment. Powers are on an arbitrary scale that all channels share. */
export interface Sound {
  readonly power: number;
  readonly formantBandPower: number;
  /** The part of that which repeats with the period or rises above the band's floor, as added noise does not. */
  readonly voiceBandPower: number;
  /** Near 1 for hum or a clear voice, and under 0.25 for noise. */
  readonly periodicity: number;
  readonly f0Hz: number;
  /** The skewness of the waveform's slope: large if it leaps once a period, and small if it rings. */
  readonly slopeSkew: number;
}

/** Makes a function that describes excerpts of one length. */
export function soundMeter(length: number, rate: number): (samples: Float32Array) => Sound {
  const longestLag = Math.ceil(rate / F0_RANGE_HZ.low);
  const size = 2 ** Math.ceil(Math.log2(length + longestLag));
  const binOf = (hertz: number): number => Math.min(size / 2, Math.round((hertz * size) / rate));
  const window = new Float32Array(length).map((_, index) => Math.sin((Math.PI * (index + 0.5)) / length));
  /** The autocorrelation of that window, by which a periodic signal's falls off. */
  const overlap = (lag: number): number =>
    (1 - lag / length) * Math.cos((Math.PI * lag) / length) + Math.sin((Math.PI * lag) / length) / Math.PI;

  return (samples) => {
    const offset = samples.reduce((sum, sample) => sum + sample, 0) / length;
    const frame = new Float32Array(size);
    for (let index = 0; index < length; index++) frame[index] = (samples[index] - offset) * window[index];
    const spectrum = realFft(frame, size);
    const powers = new Float32Array(binOf(FORMANT_BAND_HZ.high));
    for (let bin = 0; bin < powers.length; bin++) powers[bin] = spectrum[2 * bin] ** 2 + spectrum[2 * bin + 1] ** 2;

    // The transform of the magnitudes is an autocorrelation that one strong formant or coloured noise sways less.
    frame.fill(0);
    for (let bin = binOf(LOWEST_HZ); bin < powers.length; bin++) frame[bin] = Math.sqrt(powers[bin]);
    const transform = realFft(frame, size);
    const correlation = new Float32Array(longestLag + 2).map(
      (_, lag) => transform[2 * lag] / transform[0] / overlap(lag),
    );
    const { lag, height } = firstHighPeak(correlation, Math.floor(rate / F0_RANGE_HZ.high));

    let formantBandPower = 0;
    let repeating = 0;
    for (let bin = binOf(FORMANT_BAND_HZ.low); bin < powers.length; bin++) {
      formantBandPower += powers[bin];
      repeating += (powers[bin] * Math.cos((2 * Math.PI * bin * lag) / size)) / overlap(lag);
    }
    // The power in a bin of flat noise is exponentially distributed, with a median of ln 2 times its mean.
    const band = powers.subarray(binOf(FORMANT_BAND_HZ.low));
    const floorPower = (median(band) / Math.LN2) * band.length;
    return {
      power: powers.reduce((sum, power) => sum + power, 0),
      formantBandPower,
      voiceBandPower: Math.max(repeating, formantBandPower - floorPower, LEAST_VOICE_SHARE * formantBandPower),
      periodicity: height,
      f0Hz: rate / lag,
      slopeSkew: slopeSkewOf(samples, Math.max(1, Math.round(SLOPE_SECONDS * rate))),
    };
  };
}

function firstHighPeak(values: Float32Array, from: number): { lag: number; height: number } {
  const peaks: number[] = [];
  for (let lag = from; lag < values.length - 1; lag++) {
    if (values[lag] > 0 && values[lag] > values[lag - 1] && values[lag] >= values[lag + 1]) peaks.push(lag);
  }
  const height = Math.max(0, ...peaks.map((lag) => values[lag]));
  const lag = peaks.find((peak) => values[peak] >= NEARLY * height);
  if (lag === undefined) return { lag: from, height };
  const [before, at, after] = values.subarray(lag - 1, lag + 2);
  return { lag: lag + (before - after) / (2 * (before - 2 * at + after)), height };
}

function slopeSkewOf(samples: Float32Array, lag: number): number {
  let squares = 0;
  let cubes = 0;
  for (let index = lag; index < samples.length; index++) {
    const slope = samples[index] - samples[index - lag];
    squares += slope * slope;
    cubes += slope * slope * slope;
  }
  return (cubes * Math.sqrt(samples.length - lag)) / squares ** 1.5;
}
