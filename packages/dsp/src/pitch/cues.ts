import type { Signal } from "@vq/core";
import {
  findCandidates,
  listCandidates,
  type Periods,
  type PitchBands,
  pitchBands,
  probePeriods,
} from "./candidates.ts";
import { BALANCE_CUES, Levels } from "./levels.ts";
import type { PitchRange } from "./range.ts";

/** The comparisons made of each candidate. Lengths are in samples at 8 kHz. */
const LOW_PROBES = [{ length: 96 }, { length: 96, multiple: 0.5 }, { length: 96, multiple: 2 }];
const FLAT_PROBES = [{ length: 96 }, { length: 224 }, { length: 96, multiple: 0.5 }];

/** Two periods that differ by less than this share are the same voice going on. */
const SAME_PERIOD = 0.1;

/** How many numbers describe one candidate. */
export const CANDIDATE_CUES = LOW_PROBES.length + FLAT_PROBES.length + 8 + BALANCE_CUES;

/** Each frame's candidate periods, and what speaks for and against each. */
export interface PitchEvidence {
  /** As {@link findCandidates} gives them. */
  readonly places: Float32Array;
  readonly candidates: Periods;
  /** {@link CANDIDATE_CUES} numbers of about unit size for each candidate. None depends on gain or polarity. */
  readonly cues: Float32Array;
  /** Each candidate's correlation over 28 ms in the band without formants. */
  readonly repetition: Float32Array;
  readonly bands: Pick<PitchBands, "low" | "bass">;
  readonly levels: Levels;
}

/** Finds the candidates of 16 kHz audio, and describes them for the network that judges them. */
export function describeCandidates(audio: Signal, range: PitchRange, peakPower: number): PitchEvidence {
  const bands = pitchBands(audio, range);
  const levels = new Levels(bands, peakPower);
  const places = findCandidates(bands.low, range, (frame) => levels.isPause(frame));
  const candidates = listCandidates(places);
  const [inLow, lowAtHalf, lowAtDouble] = probePeriods(bands.low, candidates, LOW_PROBES);
  const [inFlat, repetition, flatAtHalf] = probePeriods(bands.flat, candidates, FLAT_PROBES);
  const cues = cuesOf(candidates, [inLow, inFlat, repetition, lowAtHalf, flatAtHalf, lowAtDouble], levels);
  return { places, candidates, cues, repetition, bands: { low: bands.low, bass: bands.bass }, levels };
}

function cuesOf({ frames, lags }: Periods, probed: readonly Float32Array[], levels: Levels): Float32Array {
  const [inLow, inFlat] = probed;
  const cues = new Float32Array(lags.length * CANDIDATE_CUES);
  const balance = new Float32Array(BALANCE_CUES);
  for (let row = 0, firstNear = 0; row < lags.length; row++) {
    const frame = frames[row];
    const lag = lags[row];
    // The best of this frame, of its shorter periods, and of the same period in the frames before and after.
    let best = 0;
    let shorterLow = 0;
    let shorterFlat = 0;
    let before = 0;
    let after = 0;
    while (frames[firstNear] < frame - 1) firstNear++;
    for (let other = firstNear; other < lags.length && frames[other] <= frame + 1; other++) {
      const merit = inLow[other] + inFlat[other];
      if (frames[other] === frame) {
        if (merit > best) best = merit;
        if (lags[other] >= lag) continue;
        if (inLow[other] > shorterLow) shorterLow = inLow[other];
        if (inFlat[other] > shorterFlat) shorterFlat = inFlat[other];
      } else if (Math.abs(lags[other] - lag) < SAME_PERIOD * lag) {
        if (frames[other] < frame) before = Math.max(before, merit);
        else after = Math.max(after, merit);
      }
    }
    let at = row * CANDIDATE_CUES;
    for (let probe = 0; probe < probed.length; probe++) cues[at++] = 2 * probed[probe][row] - 1;
    cues[at++] = Math.log(lag / 50);
    cues[at++] = stretched(inLow[row]);
    cues[at++] = stretched(inFlat[row]);
    cues[at++] = stretched(shorterLow);
    cues[at++] = stretched(shorterFlat);
    cues[at++] = 2 * (inLow[row] + inFlat[row] - best);
    cues[at++] = before - 1;
    cues[at++] = after - 1;
    if (row === 0 || frames[row - 1] !== frame) levels.describeBalance(frame, balance, 0);
    for (let cue = 0; cue < BALANCE_CUES; cue++) cues[at++] = balance[cue];
  }
  return cues;
}

/** Spreads out correlations near 1, where an octave is decided. */
function stretched(correlation: number): number {
  return 0.6 / Math.sqrt(1.02 - correlation) - 1.5;
}
