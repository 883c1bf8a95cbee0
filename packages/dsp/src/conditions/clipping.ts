import { defineStage, FRAME_RATE, port, type Signal, type Track } from "@vq/core";
import { moments } from "@vq/kernels";
import * as z from "zod";

/** A flat top lies within this share of the peak, which allows for the ripple that resampling or coding adds. */
const TOP = 0.05;
/** A round peak has about as many samples in its top as in the shoulder below it. A clipped one has far more. */
const SHOULDER = 0.2;
const FLATNESS = 2;
const FEWEST_SAMPLES = 4;

/**
 * The share of samples in the 10 ms from each frame that lie on a flat top. It needs no sample at full scale, so it
 * also finds clipping that was turned down or resampled afterwards.
 */
export function findClipping({ samples, rate }: Signal, peakPower: number): Track {
  const hop = rate / FRAME_RATE;
  const values = moments(samples, hop).peaks.map((peak, frame) => {
    // Nothing is louder than the level at which a recording clips.
    if (peak === 0 || peak * peak < peakPower) return 0;
    let top = 0;
    let shoulder = 0;
    for (let index = frame * hop; index < Math.min(samples.length, (frame + 1) * hop); index++) {
      const size = Math.abs(samples[index]);
      if (size > (1 - TOP) * peak) top++;
      else if (size > (1 - SHOULDER) * peak) shoulder++;
    }
    return top >= FEWEST_SAMPLES && top > FLATNESS * shoulder ? top / hop : 0;
  });
  return { values };
}

export const clippingStage = defineStage({
  name: "clipping",
  version: 1,
  description: "Finds the frames in which the waveform's peaks are cut flat.",
  options: z.strictObject({}),
  needs: { audio: port.signal(), peak_power: port.value<number>() },
  gives: { clipped: port.track() },
  context: { before: 0, after: 0.01 },
  run: ({ audio, peak_power }) => ({ clipped: findClipping(audio, peak_power) }),
});
