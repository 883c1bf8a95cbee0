import { defineStage, FRAME_RATE, frameCount, mean, port, type Signal, type Track } from "@vq/core";
import * as z from "zod";

/** The mean of the 10 ms that start at each frame. The rate is a multiple of 100 Hz. */
export function frameMeans(signal: Signal): Track {
  const { samples, rate } = signal;
  const hop = rate / FRAME_RATE;
  const values = new Float32Array(frameCount(signal));
  for (let frame = 0; frame < values.length; frame++) {
    const end = Math.min(samples.length, (frame + 1) * hop);
    let sum = 0;
    for (let index = frame * hop; index < end; index++) sum += samples[index];
    values[frame] = sum / (end - frame * hop);
  }
  return { values };
}

/** The signal less a constant. A converter's offset is no sound, yet it would count in every amplitude and spectrum. */
export function withoutOffset(signal: Signal, offset: number): Signal {
  const samples = new Float32Array(signal.samples.length);
  for (let index = 0; index < samples.length; index++) samples[index] = signal.samples[index] - offset;
  return { ...signal, samples };
}

export const frameMeanStage = defineStage({
  name: "frame-mean",
  version: 1,
  description: "Measures the mean of each frame, from which the recording's offset is found.",
  options: z.strictObject({}),
  needs: { audio: port.signal() },
  gives: { frame_mean: port.track() },
  context: { before: 0, after: 0.01 },
  run: ({ audio }) => ({ frame_mean: frameMeans(audio) }),
});

export const offsetStage = defineStage({
  name: "dc-offset",
  version: 1,
  description: "Finds the constant that the converter has added to every sample.",
  options: z.strictObject({}),
  needs: { frame_mean: port.track() },
  gives: { dc_offset: port.value<number>() },
  context: "recording",
  run: ({ frame_mean }) => ({ dc_offset: mean(frame_mean.values) || 0 }),
});
