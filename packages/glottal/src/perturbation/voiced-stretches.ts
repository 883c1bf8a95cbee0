import type { Span } from "@vq/core";
import type { PitchContour } from "./boersma-pitch.ts";

/** A run of voiced frames, or a piece of a long one. */
export interface Stretch extends Span {
  /** Whether the voice goes on beyond that end, in another piece. */
  readonly cutAtStart: boolean;
  readonly cutAtEnd: boolean;
}

/** The runs of voiced frames. One longer than `longestSeconds` is cut at each multiple of that in the recording's time. */
export function voicedStretches({ times, f0Hz }: PitchContour, longestSeconds: number, offset: number): Stretch[] {
  const halfStep = (times[1] - times[0]) / 2;
  const stretches: Stretch[] = [];
  for (let first = 0; first < times.length && times.length > 1; first++) {
    if (Number.isNaN(f0Hz[first])) continue;
    let last = first;
    while (f0Hz[last + 1] > 0) last++;
    const end = times[last] + halfStep;
    let start = times[first] - halfStep;
    let cutAtStart = false;
    if (end - start > longestSeconds + halfStep) {
      let cut = (Math.floor((start + offset + halfStep) / longestSeconds) + 1) * longestSeconds - offset;
      for (; cut < end - halfStep; cut += longestSeconds) {
        stretches.push({ start, end: cut, cutAtStart, cutAtEnd: true });
        [start, cutAtStart] = [cut, true];
      }
    }
    stretches.push({ start, end, cutAtStart, cutAtEnd: false });
    first = last;
  }
  return stretches;
}

/** The period in seconds, from pitch interpolated between frames. NaN if the nearest frame has no voice. */
export function periodAt({ times, f0Hz }: PitchContour, time: number): number {
  const position = (time - times[0]) / (times[1] - times[0]);
  const near = Math.round(position);
  const far = position < near ? near - 1 : near + 1;
  return 1 / (f0Hz[near] + (f0Hz[far] > 0 ? Math.abs(position - near) * (f0Hz[far] - f0Hz[near]) : 0));
}
