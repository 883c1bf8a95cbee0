import { durationOf, frameCount, mean, type Signal } from "@vq/core";
import { type BoersmaOptions, trackPitchBoersma } from "./boersma-pitch.ts";
import { harmonicities } from "./hnr.ts";
import { trackJitter } from "./jitter.ts";
import { findMatchedPulses } from "./matched-pulses.ts";
import { ratioOfMeans } from "./ratio.ts";
import { trackShimmer } from "./shimmer.ts";

/** How irregular a voice is, by Praat's definitions. What cannot be measured is NaN. */
export interface Perturbation {
  /** Local jitter and shimmer, in per cent. */
  readonly jitter: number;
  readonly shimmer: number;
  readonly shimmerDb: number;
  /** The harmonics-to-noise ratio, in dB. */
  readonly hnr: number;
}

/** Jitter, shimmer and HNR of a whole signal at its own rate, as in Praat's voice report with pitch from 60 to 600 Hz. */
export function measurePerturbation(signal: Signal, options: BoersmaOptions = {}): Perturbation {
  const pitch = trackPitchBoersma(signal, options);
  const pulses = findMatchedPulses(signal, pitch);
  const { shimmer, shimmer_db } = trackShimmer(signal, pulses);
  const whole = { start: 0, end: durationOf(signal) };
  return {
    jitter: ratioOfMeans(trackJitter(pulses, frameCount(signal)), whole),
    shimmer: ratioOfMeans(shimmer, whole),
    shimmerDb: ratioOfMeans(shimmer_db, whole),
    hnr: mean(harmonicities(pitch)),
  };
}
