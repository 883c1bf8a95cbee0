import { firstEventFrom, type Random } from "@vq/core";

/** A value that is steady, or a function of the time in seconds. */
export type Contour = number | ((time: number) => number);

/** A contour's value at a time. */
export function valueAt(contour: Contour, time: number): number {
  return typeof contour === "number" ? contour : contour(time);
}

/** A smooth path through `[time, value]` points in order of time. It is level before the first and after the last. */
export function glide(points: readonly (readonly [time: number, value: number])[]): (time: number) => number {
  const times = Float64Array.from(points, ([time]) => time);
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
