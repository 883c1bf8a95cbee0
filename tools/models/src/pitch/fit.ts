import { createRandom, indexOfLargest } from "@vq/core";
import {
  CANDIDATE_CUES,
  CANDIDATES,
  DEFAULT_RANGE,
  DOUBT_CUES,
  describeCandidates,
  describeDoubts,
  framePowers,
  oddsOf,
  PITCH_RATE,
  type PitchEvidence,
  type PitchNetworks,
  peakPower,
} from "@vq/dsp";
import type { Network } from "@vq/kernels";
import { Descent } from "@vq/lf-ann";
import type { Labelled } from "./material.ts";

/** Longer training fits ARCTIC better and other recordings worse. */
const CANDIDATE_NETWORK = { sizes: [CANDIDATE_CUES, 32, 16, 1], steps: 50_000 };
const VOICING_NETWORK = { sizes: [DOUBT_CUES, 32, 16, 1], steps: 40_000 };
const FRAMES_PER_STEP = 128;
/** The candidate nearest the truth is right, if it is this near. Its neighbours are a formant's period off. */
const TOLERANCE = 0.15;
const UNVOICED = -1;
const UNKNOWN = -2;

/** A recording as the tracker hears it, and the place of each frame's right candidate. */
export interface Lesson {
  readonly evidence: PitchEvidence;
  readonly answers: Int8Array;
}

/** One frame: a row of cues for each choice but "unvoiced", and the right choice. */
interface Example {
  readonly cues: Float32Array;
  readonly answer: number;
}

/** Finds a recording's candidates, and which of them are right. */
export function lessonOf({ audio, truth }: Labelled): Lesson {
  const evidence = describeCandidates(audio, DEFAULT_RANGE, peakPower(framePowers(audio)));
  const answers = Int8Array.from(truth, (f0, frame) => {
    if (f0 <= 0) return f0 === 0 ? UNVOICED : UNKNOWN;
    const places = evidence.places.subarray(frame * CANDIDATES, (frame + 1) * CANDIDATES);
    const nearness = places.map((lag) => -Math.abs(PITCH_RATE / lag / f0 - 1));
    const nearest = indexOfLargest(nearness);
    // Between the pulses of a creak below the range, a ringing formant must not pass for the pitch.
    return nearness[nearest] > -TOLERANCE ? nearest : f0 < DEFAULT_RANGE.floorHz ? UNVOICED : UNKNOWN;
  });
  return { evidence, answers };
}

/** Trains the candidates' network, and then the other on the frames that the first leaves in doubt. */
export function fitPitchNetworks(lessons: readonly Lesson[]): PitchNetworks {
  const candidate = fit(CANDIDATE_NETWORK, lessons.flatMap(candidateExamples));
  const doubts = lessons.flatMap((lesson) => voicingExamples(lesson, candidate));
  return { candidate, voicing: fit(VOICING_NETWORK, doubts) };
}

function candidateExamples({ evidence: { candidates, cues }, answers }: Lesson): Example[] {
  const { frames } = candidates;
  const examples: Example[] = [];
  for (let first = 0, end = 0; first < frames.length; first = end) {
    while (frames[end] === frames[first]) end++;
    examples.push({
      cues: cues.subarray(first * CANDIDATE_CUES, end * CANDIDATE_CUES),
      answer: answers[frames[first]],
    });
  }
  return examples.filter(({ answer }) => answer > UNKNOWN);
}

function voicingExamples({ evidence, answers }: Lesson, candidate: Network): Example[] {
  const { frames, cues } = describeDoubts(evidence, oddsOf(evidence, candidate));
  return Array.from(frames, (frame, row) => ({
    cues: cues.subarray(row * DOUBT_CUES, (row + 1) * DOUBT_CUES),
    answer: Math.min(0, answers[frame]),
  })).filter(({ answer }) => answer > UNKNOWN);
}

/** Lowers the cross-entropy of a softmax over each frame's rows and "unvoiced", whose score is fixed at 0. */
function fit({ sizes, steps }: typeof CANDIDATE_NETWORK, examples: readonly Example[]): Network {
  const random = createRandom("pitch", "descent");
  const descent = new Descent(sizes, steps, random);
  const inputs = new Float32Array(FRAMES_PER_STEP * CANDIDATES * sizes[0]);
  for (let step = 0; step < steps; step++) {
    const batch = Array.from({ length: FRAMES_PER_STEP }, () => random.pick(examples));
    let filled = 0;
    for (const { cues } of batch) {
      inputs.set(cues, filled);
      filled += cues.length;
    }
    descent.learn(inputs.subarray(0, filled), (outputs) => {
      let first = 0;
      for (const { cues, answer } of batch) {
        differentiate(outputs.subarray(first, first + cues.length / sizes[0]), answer);
        first += cues.length / sizes[0];
      }
    });
  }
  return descent.network;
}

/** Replaces the scores by the derivatives of −log(the probability of the right answer). */
function differentiate(scores: Float32Array, answer: number): void {
  let all = 1;
  for (let place = 0; place < scores.length; place++) {
    scores[place] = Math.exp(Math.max(-40, Math.min(40, scores[place])));
    all += scores[place];
  }
  for (let place = 0; place < scores.length; place++) {
    scores[place] = scores[place] / all - Number(place === answer);
  }
}
