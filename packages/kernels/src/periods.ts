import { wasm } from "./generated/pitch.ts";
import { sharedWorkspace } from "./workspace.ts";

/** The functions of assembly/pitch, which documents their arguments. */
type PitchExports = Record<
  "correlationPeaks" | "periodSimilarities" | "windowEnergies",
  (...addressesAndCounts: number[]) => void
>;

const pitchWorkspace = sharedWorkspace<PitchExports>(wasm);

/** Where and how {@link correlationPeaks} looks. Lengths are in samples. */
export interface PeakSearch {
  /** Where each frame's window starts, from −`window` on. NaN passes a frame over. */
  readonly starts: Float64Array;
  /** A multiple of 8. */
  readonly window: number;
  /** What a peak's height is multiplied by at each lag from 0. Its length is the number of lags. */
  readonly weights: Float32Array;
  readonly shortest: number;
  readonly longest: number;
  /** A lower value of the correlation is no peak. */
  readonly lowest: number;
  /** The most peaks for a frame. */
  readonly places: number;
}

/**
 * The lags at which each frame's normalised cross-correlation peaks, by a parabola through three values, in the order
 * of their weighted heights. An empty place is −1. The signal is taken as zero outside itself.
 */
export function correlationPeaks(signal: Float32Array, search: PeakSearch): Float32Array {
  const { starts, window, weights, shortest, longest, lowest, places } = search;
  const work = pitchWorkspace();
  const count = window + signal.length + weights.length;
  const signalAt = work.put(signal, window, weights.length + 2 * window + 16);
  const [spareAt, energiesAt] = [work.reserve(4 * (count + window)), work.reserve(4 * count)];
  const weightsAt = work.put(weights);
  const lagsAt = work.reserve(4 * (weights.length + 16 + places));
  const peaks = new Float32Array(starts.length * places).fill(-1);
  const peaksAt = work.put(peaks);
  const { correlationPeaks: findPeaks, windowEnergies } = work.exports;
  windowEnergies(signalAt, count, window / 8, spareAt, energiesAt);
  for (let frame = 0; frame < starts.length; frame++) {
    if (!(starts[frame] < signal.length)) continue;
    const [from, to] = [4 * (starts[frame] + window), peaksAt + 4 * frame * places];
    findPeaks(
      signalAt + from,
      energiesAt + from,
      window,
      weightsAt,
      weights.length,
      shortest,
      longest,
      lowest,
      lagsAt,
      to,
      places,
    );
  }
  return work.take(peaksAt, peaks);
}

/** Where and over how long a stretch is compared with itself a period later, in samples. */
export interface Probe {
  /** The window is this long, or one period if that is longer, and is rounded up to a multiple of 4. */
  readonly length: number;
  /** Moves the window from its centre, by this share of the period. */
  readonly shift?: number;
  /** Compares at this multiple of the period. */
  readonly multiple?: number;
}

/**
 * For each probe, the normalised correlation at each period between two stretches either side of its whole-numbered
 * centre. Periods are positive and may have a fraction. At the signal's ends the stretches move inwards; where they do
 * not fit, or are silent, the correlation is 0.
 */
export function periodSimilarities(
  signal: Float32Array,
  { centres, periods }: { readonly centres: Float64Array; readonly periods: Float32Array },
  probes: readonly Probe[],
): Float32Array[] {
  const work = pitchWorkspace();
  const [signalAt, centresAt, periodsAt] = [work.put(signal), work.putDoubles(centres), work.put(periods)];
  const outAt = work.reserve(4 * periods.length);
  return probes.map(({ length, shift = 0, multiple = 1 }) => {
    work.exports.periodSimilarities(
      signalAt,
      signal.length,
      centresAt,
      periodsAt,
      periods.length,
      length,
      shift,
      multiple,
      outAt,
    );
    return work.take(outAt, new Float32Array(periods.length));
  });
}
