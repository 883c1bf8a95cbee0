import { signalWorkspace } from "./signal-module.ts";

/** The filter y[n] = gain·(x[n] − 2·x[n−1] + x[n−2]) + feedback1·y[n−1] + feedback2·y[n−2]. */
export type HighPassSection = Readonly<Record<"gain" | "feedback1" | "feedback2", number>>;

/** Runs the filter forwards and then backwards. Each sweep takes the inputs before its first to equal that one. */
export function filterBothWays(signal: Float32Array, { gain, feedback1, feedback2 }: HighPassSection): Float32Array {
  const work = signalWorkspace();
  const firstAt = work.put(signal);
  work.exports.highPassSweep(firstAt, signal.length, 4, gain, feedback1, feedback2);
  work.exports.highPassSweep(firstAt + 4 * (signal.length - 1), signal.length, -4, gain, feedback1, feedback2);
  return work.take(firstAt, new Float32Array(signal.length));
}

/** The samples from `first` up to `end`, with their own FIR filter and window. */
export interface FilteredStretch {
  readonly first: number;
  readonly end: number;
  /** The filter's taps, from lag 0. */
  readonly taps: readonly number[];
  readonly window: Float32Array;
  /** The sample at which the window starts. It is 0 beyond its ends. */
  readonly windowFirst: number;
}

/**
 * Filters each stretch of the signal, and gives the mean of them all at each sample, weighted by their windows plus
 * `floor`. It is 0 where no stretch reaches. Before the signal's start the filters see zeros.
 */
export function overlapFiltered(
  signal: Float32Array,
  stretches: readonly FilteredStretch[],
  floor: number,
): Float32Array {
  const work = signalWorkspace();
  const order = stretches.reduce((most, { taps }) => Math.max(most, taps.length - 1), 0);
  const longest = stretches.reduce((most, { first, end, window }) => Math.max(most, end - first, window.length), 0);
  const signalAt = work.put(signal, order) + 4 * order;
  const [sumsAt, weightsAt] = [work.reserve(4 * signal.length), work.reserve(4 * signal.length)];
  const [patternAt, filteredAt] = [work.reserve(4 * (order + 1)), work.reserve(4 * longest)];
  const windowAt = work.reserve(12 * longest) + 4 * longest;
  const { f32, exports } = work;
  f32.fill(0, sumsAt >>> 2, (windowAt >>> 2) + 2 * longest);

  for (let index = 0; index < stretches.length; index++) {
    const { first, end, taps, window, windowFirst } = stretches[index];
    if (end <= first) continue;
    const last = taps.length - 1;
    for (let lag = 0; lag <= last; lag++) f32[(patternAt >>> 2) + last - lag] = taps[lag];
    exports.correlate(patternAt, taps.length, signalAt + 4 * (first - last), filteredAt, end - first);
    f32.set(window, windowAt >>> 2);
    const shift = Math.max(-longest, Math.min(longest, first - windowFirst));
    exports.addWeighted(
      filteredAt,
      windowAt + 4 * shift,
      floor,
      end - first,
      sumsAt + 4 * first,
      weightsAt + 4 * first,
    );
    f32.fill(0, windowAt >>> 2, (windowAt >>> 2) + window.length);
  }
  exports.divideByWeights(sumsAt, weightsAt, signal.length);
  return work.take(sumsAt, new Float32Array(signal.length));
}
