import { type Chain, weightedMoments } from "@vq/kernels";
import type { Stream } from "./model.ts";
import type { Sequences } from "./sequences.ts";

/** No allowed move and no Gaussian of a mixture gets less, so what training never saw stays possible. */
const LEAST_PROBABILITY = 1e-5;
/** A parameter that has seen less than this many frames keeps its value. */
const LEAST_OCCUPANCY = 1e-6;

/** The transitions under which the counts are most likely. */
export function reestimateTransitions({ states, skips, transitions }: Chain, counts: Float64Array): Float64Array {
  const updated = transitions.slice();
  for (let state = 0; state < states; state++) {
    const first = state * (skips + 1);
    const end = first + 1 + Math.min(skips, states - state);
    setShares(updated.subarray(first, end), counts.subarray(first, end));
  }
  return updated;
}

/** What {@link reestimateStream} learns from. */
export interface Evidence {
  readonly sequences: Sequences;
  /** Gaussian after Gaussian, the probability that it made each frame. */
  readonly occupancies: Float64Array;
  /** The least variance in each of the table's columns. */
  readonly varianceFloors: Float64Array;
}

/** The mixtures under which the weighted frames are most likely. */
export function reestimateStream(stream: Stream, states: number, evidence: Evidence): Stream {
  const { sequences, occupancies, varianceFloors } = evidence;
  const { columns } = stream;
  const [means, variances, weights] = [stream.means.slice(), stream.variances.slice(), stream.weights.slice()];
  // Moments about the old means do not cancel, whatever a column's offset.
  const moments = weightedMoments(
    columns.map((column) => sequences.columns[column]),
    means,
    occupancies,
  );
  for (let cell = 0; cell < means.length; cell++) {
    const occupancy = moments[3 * cell];
    if (occupancy < LEAST_OCCUPANCY) continue;
    const shift = moments[3 * cell + 1] / occupancy;
    means[cell] += shift;
    variances[cell] = Math.max(
      moments[3 * cell + 2] / occupancy - shift ** 2,
      varianceFloors[columns[cell % columns.length]],
    );
  }

  const mixtures = weights.length / states;
  if (mixtures > 1) {
    const frames = occupancies.length / weights.length;
    const counts = weights.map((_, part) => sumOf(occupancies.subarray(part * frames, (part + 1) * frames)));
    for (let first = 0; first < weights.length; first += mixtures) {
      setShares(weights.subarray(first, first + mixtures), counts.subarray(first, first + mixtures));
    }
  }
  return { columns, means, variances, weights };
}

/**
 * Maximises `Σ count·log share` among shares that sum to 1 and respect the floor. Merely clipping and rescaling would
 * miss that maximum, and training could then lower the likelihood.
 */
function setShares(shares: Float64Array, counts: Float64Array): void {
  let divisor = sumOf(counts);
  if (divisor < LEAST_OCCUPANCY) return;
  for (const [floored, count] of counts.toSorted().entries()) {
    if (count >= LEAST_PROBABILITY * divisor) break;
    divisor = (divisor * (1 - floored * LEAST_PROBABILITY) - count) / (1 - (floored + 1) * LEAST_PROBABILITY);
  }
  shares.set(counts.map((count) => Math.max(LEAST_PROBABILITY, count / divisor)));
}

/** The sum of the values. */
export function sumOf(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}
