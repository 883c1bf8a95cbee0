import type { Span } from "../data/signal.ts";
import type { Table } from "../data/table.ts";
import { FRAME_RATE, framesIn, type Track } from "../data/track.ts";
import { VOICING } from "../extraction/summary.ts";

/** Which frames become rows, and of what. */
export interface FrameTableOptions {
  /** The tracks that become columns. */
  readonly columns: readonly string[];
  /** A cell is the median of the voiced frames this many seconds to either side. 0 takes the frame alone. */
  readonly context: number;
  /** Default: the whole recording. Context reaches outside it. */
  readonly span?: Span;
}

/** A row for each voiced frame, and each row's frame number. `tracks` must include `f0`. */
export function frameTable(
  tracks: Readonly<Record<string, Track>>,
  { columns, context, span = { start: 0, end: Number.POSITIVE_INFINITY } }: FrameTableOptions,
): { table: Table; frames: Int32Array } {
  const f0 = tracks[VOICING].values;
  const [first, end] = framesIn(span);
  const voiced: number[] = [];
  for (let frame = first; frame < Math.min(end, f0.length); frame++) if (!Number.isNaN(f0[frame])) voiced.push(frame);

  const frames = Int32Array.from(voiced);
  const values = new Float64Array(frames.length * columns.length);
  for (const [column, name] of columns.entries()) {
    const medians = runningMedians(tracks[name].values, f0, frames, Math.round(context * FRAME_RATE));
    for (let row = 0; row < frames.length; row++) values[row * columns.length + column] = medians[row];
  }
  return { table: { columns, rowCount: frames.length, values }, frames };
}

/** The median over voiced frames within `reach` of each of the rising `frames`, from a window that is kept sorted. */
function runningMedians(values: Float32Array, f0: Float32Array, frames: Int32Array, reach: number): Float64Array {
  const medians = new Float64Array(frames.length);
  const sorted = new Float32Array(2 * reach + 1);
  const counts = (frame: number): boolean => !Number.isNaN(values[frame] + f0[frame]);
  let size = 0;
  let from = 0;
  let to = 0;
  for (let row = 0; row < frames.length; row++) {
    const nextFrom = Math.max(0, frames[row] - reach);
    if (nextFrom >= to) [size, from, to] = [0, nextFrom, nextFrom];
    for (; from < nextFrom; from++) {
      if (!counts(from)) continue;
      let place = 0;
      while (sorted[place] !== values[from]) place++;
      for (size--; place < size; place++) sorted[place] = sorted[place + 1];
    }
    for (; to <= frames[row] + reach && to < values.length; to++) {
      if (!counts(to)) continue;
      let place = size++;
      for (; place > 0 && sorted[place - 1] > values[to]; place--) sorted[place] = sorted[place - 1];
      sorted[place] = values[to];
    }
    medians[row] = size === 0 ? Number.NaN : (sorted[(size - 1) >> 1] + sorted[size >> 1]) / 2;
  }
  return medians;
}
