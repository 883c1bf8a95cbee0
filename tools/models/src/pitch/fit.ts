import { createRandom, indexOfLargest } from "@vq/core";
import { CANDIDATES, CUE_COUNT, DEFAULT_RANGE, describeCandidates, framePowers, PITCH_RATE, peakPower } from "@vq/dsp";
import type { Network } from "@vq/kernels";
import { Descent } from "./descent.ts";
import type { Labelled } from "./material.ts";

const SIZES = [CUE_COUNT, 48, 24, 1];
const STEPS = 60_000;
const FRAMES_PER_STEP = 128;
/** The candidate nearest the truth is right, if it is this near. Its neighbours are a formant's period off. */
const TOLERANCE = 0.15;

/** One frame: its candidates' cues, and the place of the right one, which is −1 in an unvoiced frame. */
export interface Example {
  readonly cues: Float32Array;
  readonly right: number;
}

/** The frames that have candidates and a known answer among them. */
export function examplesOf({ audio, truth }: Labelled): Example[] {
  const { lags, cues } = describeCandidates(audio, DEFAULT_RANGE, peakPower(framePowers(audio)));
  const examples: Example[] = [];
  for (let frame = 0, row = 0; frame * CANDIDATES < lags.length; frame++) {
    const periods = lags.subarray(frame * CANDIDATES, (frame + 1) * CANDIDATES).filter((lag) => lag >= 0);
    const nearness = periods.map((lag) => -Math.abs(PITCH_RATE / lag / truth[frame] - 1));
    const right = truth[frame] > 0 ? indexOfLargest(nearness) : -1;
    if (periods.length > 0 && (truth[frame] === 0 || nearness[right] > -TOLERANCE)) {
      examples.push({ cues: cues.subarray(row * CUE_COUNT, (row + periods.length) * CUE_COUNT), right });
    }
    row += periods.length;
  }
  return examples;
}

/** Lowers the cross-entropy of a softmax over each frame's candidates and "unvoiced", whose score is fixed at 0. */
export function fitPitchNetwork(examples: readonly Example[]): Network {
  const random = createRandom("pitch", "descent");
  const descent = new Descent(SIZES, STEPS, random);
  const inputs = new Float32Array(FRAMES_PER_STEP * CANDIDATES * CUE_COUNT);
  for (let step = 0; step < STEPS; step++) {
    const batch = Array.from({ length: FRAMES_PER_STEP }, () => random.pick(examples));
    let filled = 0;
    for (const { cues } of batch) {
      inputs.set(cues, filled);
      filled += cues.length;
    }
    descent.learn(inputs.subarray(0, filled), (outputs) => {
      let first = 0;
      for (const { cues, right } of batch) {
        differentiate(outputs.subarray(first, first + cues.length / CUE_COUNT), right);
        first += cues.length / CUE_COUNT;
      }
    });
  }
  return descent.network;
}

/** Replaces the scores by the derivatives of −log(the probability of the right answer). */
function differentiate(scores: Float32Array, right: number): void {
  let all = 1;
  for (let place = 0; place < scores.length; place++) {
    scores[place] = Math.exp(Math.max(-40, Math.min(40, scores[place])));
    all += scores[place];
  }
  for (let place = 0; place < scores.length; place++) {
    scores[place] = scores[place] / all - Number(place === right);
  }
}
