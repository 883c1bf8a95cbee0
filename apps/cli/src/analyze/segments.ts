import { FRAME_RATE, type Span } from "@vq/core";
import type { Analysis, SpanResult } from "@vq/voice";
import type { Annotation } from "./annotation.ts";
import type { Options } from "./options.ts";

/** One row of `--out`, but for what the whole file shares. */
export interface Segment extends Partial<Span> {
  readonly annotation?: Annotation;
  /** With `--points`: which one, from 1, and when. */
  readonly point?: number;
  readonly time?: number;
  readonly result?: Pick<SpanResult, "voiced" | "values" | "verdicts" | "missing" | "problem">;
}

/** Cuts a recording into rows: its annotations or the whole of it, those into windows, and those into points. */
export function* segmentsOf(
  analysis: Analysis,
  annotations: readonly Annotation[] | undefined,
  { window, step = window, points }: Options,
): Generator<Segment> {
  if (!annotations && !window && !points) {
    const { start, end, voiced, verdicts, values, missing, problem } = analysis;
    yield { start, end, result: { voiced, verdicts, values, missing, problem } };
    return;
  }
  for (const annotation of annotations ?? [undefined]) {
    const whole = annotation ?? { start: 0, end: analysis.duration };
    for (const { start, end } of window && step ? windowsOf(whole, { window, step }, analysis.duration) : [whole]) {
      if (!points) {
        yield { annotation, start, end, result: start < end ? analysis.summarize({ start, end }) : analysis.at(start) };
      }
      for (let point = 1; point <= (points ?? 0); point++) {
        const time = start + ((end - start) * point) / ((points ?? 0) + 1);
        yield { annotation, start, end, point, time, result: analysis.at(time) };
      }
    }
  }
}

/** A warning for an interval that the recording ends in, as when a TextGrid was made for another take. */
export function overrunOf({ start = 0, end = 0 }: Segment, { duration }: Analysis): string[] {
  const overruns = start <= duration && end > duration + 1 / FRAME_RATE;
  return overruns ? [`the recording ends inside this interval, at ${duration.toFixed(3)} s`] : [];
}

/** The last window is cut short at the span's end. A rest of less than a frame gets none. */
function* windowsOf(
  { start, end }: Span,
  { window, step }: { window: number; step: number },
  duration: number,
): Generator<Span> {
  const last = Math.min(end, duration) - 0.999 / FRAME_RATE;
  for (let index = 0; index === 0 || start + index * step < last; index++) {
    const from = start + index * step;
    yield { start: from, end: Math.min(from + window, end) };
    if (from + window > last) return;
  }
}
