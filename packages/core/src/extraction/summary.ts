import { mean, median } from "../averages.ts";
import type { Span } from "../data/signal.ts";
import { FRAME_RATE, framesIn, type Track } from "../data/track.ts";
import type { Measure } from "../stage/port.ts";

/** The track that says which frames are voiced: those in which it is not missing. */
export const VOICING = "f0";

/** A span's one value of each measure. */
export interface Summary extends Span {
  /** Seconds of voice in the span. */
  readonly voiced: number;
  /** Missing is NaN. */
  readonly values: Readonly<Record<string, number>>;
  /** Why each missing value is missing, by measure. */
  readonly missing: Readonly<Record<string, string>>;
}

/** Sums up a span of a recording, be it the whole, an interval or a window. `tracks` must include `f0`. */
export function summarize(
  tracks: Readonly<Record<string, Track>>,
  measures: ReadonlyMap<string, Measure>,
  span: Span,
): Summary {
  const frames = framesIn(span);
  const f0 = tracks[VOICING].values.subarray(...frames);
  const voicedFrames = f0.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
  const voicedValues = new Float32Array(voicedFrames);
  const values: Record<string, number> = {};
  const missing: Record<string, string> = {};

  for (const [name, { summary = "median" }] of measures) {
    const track = tracks[name];
    if (typeof summary === "function") {
      values[name] = summary(track, span);
    } else {
      for (let frame = 0, filled = 0; frame < f0.length; frame++) {
        if (!Number.isNaN(f0[frame])) voicedValues[filled++] = track.values[frames[0] + frame];
      }
      values[name] = summary === "mean" ? mean(voicedValues) : median(voicedValues);
    }
    if (Number.isFinite(values[name])) continue;
    values[name] = Number.NaN;
    const noVoice = tracks[VOICING].missing ?? "no voice found";
    missing[name] = voicedFrames === 0 ? noVoice : (track.missing ?? "too little voice to measure");
  }
  const voiced = Math.min(voicedFrames / FRAME_RATE, span.end - span.start);
  return { start: span.start, end: span.end, voiced, values, missing };
}

/** The reasons for missing values as one line, such as `ra_f, rk_f: f0 is above 900 Hz`. Empty if none is missing. */
export function describeMissing({ values, missing }: Summary): string {
  const byReason = new Map<string, string[]>();
  for (const [name, reason] of Object.entries(missing)) byReason.set(reason, [...(byReason.get(reason) ?? []), name]);
  const measureCount = Object.keys(values).length;
  return Array.from(byReason, ([reason, names]) =>
    names.length === measureCount ? reason : `${withoutIntervals(names).join(", ")}: ${reason}`,
  ).join("; ");
}

/** The ends of an estimate's interval go without saying. */
function withoutIntervals(names: readonly string[]): string[] {
  return names.filter((name) => !names.some((other) => name === `${other}_low` || name === `${other}_high`));
}
