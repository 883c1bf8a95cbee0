import { type Pulses, readFrame, type Signal } from "@vq/core";
import { hann } from "@vq/dsp";
import { correlate } from "@vq/kernels";

/** Gives the vocal tract's inverse filter A(z) for one cycle, from a₀ up. The array may be reused. */
export type TractEstimator = (cycle: number) => Float64Array;

/**
 * The source is made a little over one and a half periods either side of each closure, which is what the harmonics'
 * window takes. Beyond the two-period Hann window it has this weight, so it only shows where no other cycle reaches.
 */
const EDGE_PERIODS = 1.6;
const EDGE_WEIGHT = 1e-3;
const JOINING_GAP = 1.7;

/**
 * Inverse filters two periods around each closure with that cycle's own filter, and adds them up under Hann windows.
 * Each filter is scaled to a gain of 1 at 0 Hz, as a vocal tract has. Away from all closures the source is 0.
 */
export function overlapAdd(speech: Signal, { times, periods }: Pulses, estimate: TractEstimator): Signal {
  const { samples, rate } = speech;
  const source = new Float32Array(samples.length);
  const weights = new Float32Array(samples.length);
  const longest = Math.ceil(2 * EDGE_PERIODS * rate * periods.reduce((most, period) => Math.max(most, period), 0)) + 2;
  const filtered = new Float32Array(longest);
  let input = new Float32Array(0);
  let pattern = new Float32Array(0);

  for (let cycle = 0; cycle < times.length; cycle++) {
    const filter = estimate(cycle);
    const order = filter.length - 1;
    if (pattern.length !== filter.length)
      [pattern, input] = [new Float32Array(order + 1), new Float32Array(longest + order)];
    let gain = 0;
    for (let lag = 0; lag <= order; lag++) gain += filter[lag];
    for (let lag = 0; lag <= order; lag++) pattern[order - lag] = filter[lag] / gain;

    const closure = Math.round(times[cycle] * rate);
    const period = Math.round(periods[cycle] * rate);
    const reach = (gap: number): number =>
      gap < JOINING_GAP * periods[cycle] ? period : Math.floor(EDGE_PERIODS * period);
    const first = Math.max(0, closure - reach(cycle > 0 ? times[cycle] - times[cycle - 1] : 1));
    const end = Math.min(
      samples.length,
      closure + reach(cycle + 1 < times.length ? times[cycle + 1] - times[cycle] : 1),
    );
    correlate(
      pattern,
      readFrame(samples, first - order, input.subarray(0, end - first + order)),
      filtered.subarray(0, end - first),
    );

    const window = hann(2 * period);
    for (let index = first, place = first - closure + period; index < end; index++, place++) {
      const weight = place >= 0 && place < window.length ? window[place] + EDGE_WEIGHT : EDGE_WEIGHT;
      source[index] += weight * filtered[index - first];
      weights[index] += weight;
    }
  }
  for (let index = 0; index < source.length; index++) if (weights[index] > 0) source[index] /= weights[index];
  return { ...speech, samples: source };
}
