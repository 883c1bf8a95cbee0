import { firstEventFrom, type Random, VqError } from "@vq/core";

/** `[time, value]` pairs in order of time, to glide through. */
export type Points = readonly (readonly [time: number, value: number])[];

/** A value that is steady, glides through points, or is a function of the time in the recording, in seconds. */
export type Contour = number | Points | ((time: number) => number);

/** A contour's value at a time. */
export function valueAt(contour: Contour, time: number): number {
  if (typeof contour === "number") return contour;
  return (typeof contour === "function" ? contour : glide(contour))(time);
}

/** A smooth path through the points. It is level before the first and after the last. */
export function glide(points: Points): (time: number) => number {
  const times = new Float64Array(points.map(([time]) => time));
  if (times.length === 0 || !times.every((time, index) => time >= times[Math.max(0, index - 1)])) {
    throw new VqError("config", "a contour needs at least one [time, value] point, and its times must not fall.");
  }
  return (time) => {
    const next = firstEventFrom(times, time);
    if (next === 0 || next === times.length) return points[Math.max(0, next - 1)][1];
    const share = (time - times[next - 1]) / (times[next] - times[next - 1]);
    return points[next - 1][1] + (points[next][1] - points[next - 1][1]) * share * share * (3 - 2 * share);
  };
}

/** A slow random drift around 0, which takes a new value of the given deviation every `stepSeconds`. */
export function drift(
  random: Random,
  deviation: number,
  { seconds, stepSeconds }: { seconds: number; stepSeconds: number },
): (time: number) => number {
  const length = Math.ceil(seconds / stepSeconds) + 1;
  return glide(Array.from({ length }, (_, step) => [step * stepSeconds, random.normal(0, deviation)]));
}
