import { forwardBackward } from "@vq/kernels";
import { emissionsOf, type HiddenMarkovModel } from "./model.ts";
import { reestimateStream, reestimateTransitions, sumOf } from "./reestimation.ts";
import type { Sequences } from "./sequences.ts";

/** When {@link baumWelch} stops, and what it may not go below. */
export interface BaumWelchOptions {
  readonly iterations: number;
  /** It stops once a pass has raised the log likelihood by less than this per frame. */
  readonly tolerance: number;
  /** The least variance in each column. */
  readonly varianceFloors: Float64Array;
}

/** A trained model, and the log likelihood of its sequences before each pass, which never falls. */
export interface TrainedModel extends HiddenMarkovModel {
  readonly history: Float64Array;
}

/** Trains a model by expectation and maximisation, on sequences that are all as long as its shortest path. */
export function baumWelch(start: HiddenMarkovModel, sequences: Sequences, options: BaumWelchOptions): TrainedModel {
  const { iterations, tolerance, varianceFloors } = options;
  const frames = sequences.columns[0].length;
  const history: number[] = [];
  let model = start;
  for (let pass = 0; pass < iterations; pass++) {
    const { logs, shares } = emissionsOf(model, sequences);
    const alignment = forwardBackward(model, logs, sequences.lengths);
    history.push(sumOf(alignment.logLikelihoods));
    if (pass > 0 && history[pass] - history[pass - 1] < tolerance * frames) break;
    const streams = model.streams.map((stream, index) => {
      const occupancies = byGaussian(alignment.occupancies, shares[index], frames);
      return reestimateStream(stream, start.states, { sequences, occupancies, varianceFloors });
    });
    model = { ...model, streams, transitions: reestimateTransitions(model, alignment.transitionCounts) };
  }
  return { ...model, history: Float64Array.from(history) };
}

/** Splits each state's occupancy between its Gaussians, in place of their shares. */
function byGaussian(byState: Float64Array, shares: Float64Array | undefined, frames: number): Float64Array {
  if (!shares) return byState;
  const mixtures = shares.length / byState.length;
  for (let gaussian = 0; gaussian < shares.length / frames; gaussian++) {
    const from = Math.floor(gaussian / mixtures) * frames;
    for (let frame = 0; frame < frames; frame++) shares[gaussian * frames + frame] *= byState[from + frame];
  }
  return shares;
}
