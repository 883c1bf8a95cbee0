import { FRAME_RATE, type Track } from "../data/track.ts";
import { VOICING } from "../extraction/summary.ts";
import { frameTable } from "./frame-table.ts";
import type { Model } from "./model.ts";
import { type FittedStep, predict } from "./pipeline.ts";

/** Less voice than this around a frame, in seconds, is a click or a stray period, and supports no verdict. */
const LEAST_VOICE = 0.05;

/** How far {@link predictFrames} looks to either side of a frame, in seconds. */
export function frameModelReach(model: Pick<Model, "context">): number {
  return Math.max(model.context, LEAST_VOICE);
}

/** Applies a model that takes frames. Gives a track for each of its outputs, which is missing where there is no voice. */
export function predictFrames(
  model: Model,
  pipeline: readonly FittedStep[],
  tracks: Readonly<Record<string, Track>>,
): Record<string, Track> {
  const f0 = tracks[VOICING].values;
  const { table, frames } = frameTable(tracks, { columns: model.features, context: model.context });
  const { memberships, scores } = predict(pipeline, table);
  const predicted = (model.kind === "score" ? scores : memberships) ?? [];
  const supported = Array.from(frames, (frame) => voiceAround(f0, frame) >= LEAST_VOICE);

  const outputs = model.outputs.map((name, column) => {
    const values = new Float32Array(f0.length).fill(Number.NaN);
    for (let row = 0; row < frames.length; row++) {
      if (supported[row]) values[frames[row]] = predicted[row * model.outputs.length + column];
    }
    return [name, { values, missing: "too little voice for a verdict" }];
  });
  return Object.fromEntries(outputs);
}

function voiceAround(f0: Float32Array, frame: number): number {
  const reach = LEAST_VOICE * FRAME_RATE;
  let count = 0;
  for (let near = Math.max(0, frame - reach); near <= Math.min(f0.length - 1, frame + reach); near++) {
    if (!Number.isNaN(f0[near])) count++;
  }
  return count / FRAME_RATE;
}
