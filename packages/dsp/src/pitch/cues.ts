import { frameCount, type Signal } from "@vq/core";
import { CANDIDATES, findCandidates, pitchBands, probeCandidates } from "./candidates.ts";
import { EXCITATION_CUES, FRAME_CUES, Levels } from "./levels.ts";
import type { PitchRange } from "./range.ts";

/** The comparisons made of each candidate. Lengths are in samples at 8 kHz. */
const PROBES = [
  ["low", { length: 96 }],
  ["flat", { length: 96 }],
  ["low", { length: 32 }],
  ["low", { length: 48, shift: -0.6 }],
  ["low", { length: 48, shift: 0.6 }],
  ["bass", { length: 48 }],
  ["flat", { length: 224 }],
  ["low", { length: 96, multiple: 0.5 }],
  ["flat", { length: 96, multiple: 0.5 }],
  ["low", { length: 96, multiple: 2 }],
] as const;

/** Two periods that differ by less than this share are the same voice going on. */
const SAME_PERIOD = 0.1;

/** How many numbers describe one candidate. */
export const CUE_COUNT = PROBES.length + 12 + EXCITATION_CUES + FRAME_CUES;

/** Each frame's candidate periods, and what speaks for and against each. */
export interface PitchCues {
  /** {@link CANDIDATES} places a frame, in samples at 8 kHz. An empty one is −1. */
  readonly lags: Float32Array;
  /** {@link CUE_COUNT} numbers of about unit size for each place that is not empty. None depends on gain or polarity. */
  readonly cues: Float32Array;
  /** The band in which periods are refined. */
  readonly low: Float32Array;
}

/** Finds the candidates of 16 kHz audio, and describes them for the pitch network. */
export function describeCandidates(audio: Signal, range: PitchRange, peakPower: number): PitchCues {
  const bands = pitchBands(audio, range);
  const frames = frameCount(audio);
  const levels = new Levels(audio, bands, peakPower);
  const lags = findCandidates(bands.low, range, (frame) => levels.isPause(frame));
  const probed = PROBES.map(([band, probe]) => probeCandidates(bands[band], lags, probe));
  const [inLow, inFlat] = probed;
  const merits = new Float32Array(lags.length);
  const bestMerits = new Float32Array(frames + 4);
  let rows = 0;
  for (let place = 0; place < lags.length; place++) {
    if (lags[place] < 0) continue;
    const slot = Math.floor(place / CANDIDATES) + 2;
    merits[place] = (inLow[place] + inFlat[place]) / 2;
    bestMerits[slot] = Math.max(bestMerits[slot], merits[place]);
    rows++;
  }

  /** The merit of the same period in another frame. */
  function meritIn(frame: number, lag: number): number {
    let best = 0;
    if (frame < 0 || frame >= frames) return best;
    for (let place = frame * CANDIDATES; place < (frame + 1) * CANDIDATES; place++) {
      if (Math.abs(lags[place] - lag) < SAME_PERIOD * lag && merits[place] > best) best = merits[place];
    }
    return best;
  }

  const cues = new Float32Array(rows * CUE_COUNT);
  const excitations = new Float32Array(EXCITATION_CUES);
  const ofFrame = new Float32Array(FRAME_CUES);
  for (let frame = 0, at = 0; frame < frames; frame++) {
    const first = frame * CANDIDATES;
    if (lags[first] >= 0) levels.describe(frame, ofFrame);
    for (let place = first; place < first + CANDIDATES && lags[place] >= 0; place++) {
      const lag = lags[place];
      let shorterLow = 0;
      let shorterFlat = 0;
      for (let other = first; other < first + CANDIDATES && lags[other] >= 0; other++) {
        if (lags[other] >= lag) continue;
        shorterLow = Math.max(shorterLow, inLow[other]);
        shorterFlat = Math.max(shorterFlat, inFlat[other]);
      }
      for (let probe = 0; probe < probed.length; probe++) cues[at++] = 2 * probed[probe][place] - 1;
      cues[at++] = Math.log(lag / 50);
      cues[at++] = stretched(inLow[place]);
      cues[at++] = stretched(inFlat[place]);
      cues[at++] = stretched(shorterLow);
      cues[at++] = stretched(shorterFlat);
      cues[at++] = 4 * (merits[place] - bestMerits[frame + 2]);
      cues[at++] = 2 * meritIn(frame - 1, lag) - 1;
      cues[at++] = 2 * meritIn(frame + 1, lag) - 1;
      cues[at++] = 2 * bestMerits[frame] - 1;
      cues[at++] = 2 * bestMerits[frame + 1] - 1;
      cues[at++] = 2 * bestMerits[frame + 3] - 1;
      cues[at++] = 2 * bestMerits[frame + 4] - 1;
      levels.describeExcitations(frame, lag, excitations);
      for (let cue = 0; cue < EXCITATION_CUES; cue++) cues[at++] = excitations[cue];
      for (let cue = 0; cue < FRAME_CUES; cue++) cues[at++] = ofFrame[cue];
    }
  }
  return { lags, cues, low: bands.low };
}

/** Spreads out correlations near 1, where an octave is decided. */
function stretched(correlation: number): number {
  return 0.6 / Math.sqrt(1.02 - correlation) - 1.5;
}
