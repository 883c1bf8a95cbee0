import { defineStage, type Pulses, port, type Signal, type Track } from "@vq/core";
import { convolve } from "@vq/kernels";
import * as z from "zod";
import type { Polarity } from "../polarity.ts";
import { alignMarks } from "./align.ts";
import { chainPeaks, pulsesOf } from "./chain.ts";

/** The flow derivative is averaged over about this long before a closure, where it dips, and after it, where it rests. */
const DIP_SECONDS = 0.000_15;
const REST_SECONDS = 0.000_375;
/** Under 1, so that the dip counts for more than the rest: a soft closure shows little else. */
const REST_WEIGHT = 0.7;

/**
 * Finds glottal closures in voiced stretches, where the linear prediction residual (see `roughSource`) steps up from a
 * dip. Weak closures are then timed by their clearer neighbours.
 */
export function findClosures(residual: Signal, f0: Track, polarity: Polarity = 1): Pulses {
  const { samples, rate } = residual;
  const rest = fadingMean(REST_SECONDS * rate, polarity * REST_WEIGHT).reverse();
  const taps = Float32Array.of(...rest, ...fadingMean(DIP_SECONDS * rate, -polarity));
  const steps = { rate, samples: convolve(taps, samples, rest.length) };
  const chains = chainPeaks(steps, f0, samples).map((marks) => alignMarks(steps, marks));
  return pulsesOf(chains, rate);
}

/** Weights that fall by e in `decaySamples`, and add up to `total`. */
function fadingMean(decaySamples: number, total: number): number[] {
  const weights = Array.from({ length: Math.ceil(3 * decaySamples) }, (_, lag) => Math.exp(-lag / decaySamples));
  const sum = weights.reduce((all, weight) => all + weight);
  return weights.map((weight) => (weight * total) / sum);
}

export const residualPeaksStage = defineStage({
  name: "residual-peaks",
  version: 2,
  description:
    "Finds glottal closures at the peaks of the linear prediction residual, one for each period of the pitch.",
  options: z.strictObject({}),
  needs: { residual: port.signal(), f0: port.track(), polarity: port.value<Polarity>() },
  gives: { pulses: port.events<Pulses>() },
  context: { before: 0.3, after: 0.3 },
  run: ({ residual, f0, polarity }) => ({ pulses: findClosures(residual, f0, polarity) }),
});
