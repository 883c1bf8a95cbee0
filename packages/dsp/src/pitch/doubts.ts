import { type Periods, probePeriods } from "./candidates.ts";
import type { PitchEvidence } from "./cues.ts";
import { BALANCE_CUES, COURSE_CUES, EXCITATION_CUES, heldAt } from "./levels.ts";
import type { Odds } from "./odds.ts";

/** Short comparisons on either side of a frame, which place the edge of a voice. Lengths are in samples at 8 kHz. */
const LOW_PROBES = [{ length: 32 }, { length: 48, shift: -0.6 }, { length: 48, shift: 0.6 }];
const BASS_PROBES = [{ length: 48 }, { length: 32, shift: -0.6 }, { length: 32, shift: 0.6 }];

/** A frame is beyond doubt if all within {@link NEAR_FRAMES} have log odds beyond this, on the same side. */
const SURE_ODDS = 3;
const NEAR_FRAMES = 2;
/** The odds of this many frames to either side are cues. */
const CONTEXT_FRAMES = 3;

/** How many numbers describe one doubtful frame. */
export const DOUBT_CUES =
  2 * CONTEXT_FRAMES + 4 + LOW_PROBES.length + BASS_PROBES.length + BALANCE_CUES + COURSE_CUES + EXCITATION_CUES;

/** The frames whose voicing is in doubt, which lie mostly at the edges of a voice, and {@link DOUBT_CUES} cues for each. */
export function describeDoubts(
  { bands, levels }: PitchEvidence,
  odds: Odds,
): { frames: Int32Array; cues: Float32Array } {
  const { ofVoice, periods } = odds;
  const doubts = findDoubts(odds);
  const probed = [...probePeriods(bands.low, doubts, LOW_PROBES), ...probePeriods(bands.bass, doubts, BASS_PROBES)];
  const cues = new Float32Array(doubts.frames.length * DOUBT_CUES);
  const excitations = new Float32Array(EXCITATION_CUES);
  for (let row = 0; row < doubts.frames.length; row++) {
    const frame = doubts.frames[row];
    let at = row * DOUBT_CUES;
    for (let near = frame - CONTEXT_FRAMES; near <= frame + CONTEXT_FRAMES; near++)
      cues[at++] = clamp(heldAt(ofVoice, near) / 4, 2);
    cues[at++] = Math.log(doubts.lags[row] / 50);
    cues[at++] = clamp(4 * Math.log(heldAt(periods, frame - 1) / periods[frame]), 1);
    cues[at++] = clamp(4 * Math.log(heldAt(periods, frame + 1) / periods[frame]), 1);
    for (let probe = 0; probe < probed.length; probe++) cues[at++] = 2 * probed[probe][row] - 1;
    levels.describeExcitations(frame, doubts.lags[row], excitations);
    for (let cue = 0; cue < EXCITATION_CUES; cue++) cues[at++] = excitations[cue];
    levels.describeBalance(frame, cues, at);
    levels.describeCourse(frame, cues, at + BALANCE_CUES);
  }
  return { frames: doubts.frames, cues };
}

/** A doubtful frame is probed at its own period, unless a neighbour is much surer of another. */
function findDoubts({ ofVoice, periods }: Odds): Periods {
  const frames = new Int32Array(periods.length);
  const lags = new Float32Array(periods.length);
  let count = 0;
  for (let frame = 0; frame < periods.length; frame++) {
    if (periods[frame] === 0) continue;
    let lowest = ofVoice[frame];
    let highest = lowest;
    let bestClaim = Number.NEGATIVE_INFINITY;
    for (let near = Math.max(0, frame - NEAR_FRAMES); near <= frame + NEAR_FRAMES && near < periods.length; near++) {
      lowest = Math.min(lowest, ofVoice[near]);
      highest = Math.max(highest, ofVoice[near]);
      const claim = Math.min(ofVoice[near], NEAR_FRAMES) - Math.abs(near - frame);
      if (periods[near] === 0 || claim <= bestClaim) continue;
      bestClaim = claim;
      lags[count] = periods[near];
    }
    if (lowest <= SURE_ODDS && highest >= -SURE_ODDS) frames[count++] = frame;
  }
  return { frames: frames.subarray(0, count), lags: lags.subarray(0, count) };
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}
