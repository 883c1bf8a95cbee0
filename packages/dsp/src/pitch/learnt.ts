import { decode, type Signal, type Track } from "@vq/core";
import { type Network, runNetwork } from "@vq/kernels";
import { CANDIDATES } from "./candidates.ts";
import { choosePath, contourOf, STATES, UNVOICED } from "./contour.ts";
import { describeCandidates } from "./cues.ts";
import stored from "./pitch.weights.json" with { type: "json" };
import { type PitchOptions, pitchStage, trackWith } from "./tracker.ts";

/** In log odds. */
const CHANGE_COSTS = { perOctave: 16, freeOctaves: 0.08, voicing: 2.5 };
/** Offsets the cost of starting and stopping, which would otherwise clip short syllables and weak ends. */
const UNVOICED_COST = 0.7;

let shipped: Network | undefined;

/**
 * The pitch in Hz, missing where there is no voice. Candidates and path search are RAPT's, but each candidate's cost
 * comes from a small network, which gives the log odds that it is the period against the frame being unvoiced.
 * `network` is for training; the default is the one that tools/models made.
 */
export function trackPitch(signal: Signal, options: PitchOptions = {}, network?: Network): Track {
  return trackWith(signal, options, (audio, range, peakPower) => {
    shipped ??= decode(JSON.stringify(stored)) as Network;
    const { lags, cues, low } = describeCandidates(audio, range, peakPower);
    const logOdds = runNetwork(network ?? shipped, cues);
    const costs = new Float32Array((lags.length / CANDIDATES) * STATES).fill(Number.POSITIVE_INFINITY);
    for (let frame = 0, row = 0; frame * CANDIDATES < lags.length; frame++) {
      costs[frame * STATES + UNVOICED] = UNVOICED_COST;
      for (let place = 0; place < CANDIDATES && lags[frame * CANDIDATES + place] >= 0; place++) {
        costs[frame * STATES + place] = -logOdds[row++];
      }
    }
    return contourOf(choosePath(lags, costs, CHANGE_COSTS), lags, low);
  });
}

export const learntPitchStage = pitchStage(trackPitch, {
  name: "rapt-learnt",
  version: 1,
  description: "Tracks pitch with RAPT's candidates and path search, and a small network that judges each candidate.",
});
