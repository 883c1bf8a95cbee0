import { defineStage, type Pulses, port, type Signal, type Track } from "@vq/core";
import { convolve } from "@vq/kernels";
import * as z from "zod";
import type { Polarity } from "../polarity.ts";
import { chainPeaks } from "./chain.ts";

/** The flow derivative's rise, smoothed by [1, 2, 1], less a tenth of its value, which a soft closure still shows. */
const RISE = [0.9, 0.8, -1.1, -1];

/** Finds glottal closures in voiced stretches, at the peaks of the linear prediction residual (see `roughSource`). */
export function findClosures(residual: Signal, f0: Track, polarity: Polarity = 1): Pulses {
  const taps = Float32Array.from(RISE, (tap) => polarity * tap);
  return chainPeaks({ ...residual, samples: convolve(taps, residual.samples, 2) }, f0);
}

export const residualPeaksStage = defineStage({
  name: "residual-peaks",
  version: 1,
  description:
    "Finds glottal closures at the peaks of the linear prediction residual, one for each period of the pitch.",
  options: z.strictObject({}),
  needs: { residual: port.signal(), f0: port.track(), polarity: port.value<Polarity>() },
  gives: { pulses: port.events<Pulses>() },
  context: { before: 0.2, after: 0.2 },
  run: ({ residual, f0, polarity }) => ({ pulses: findClosures(residual, f0, polarity) }),
});
