import { median } from "@vq/core";

/** Says how well two programs agree, and says so loudly when that is not well enough. */
const verdict = (agrees: boolean, finding: string): string => (agrees ? finding : `**They disagree:** ${finding}`);

const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;

/** Whether no pair of values is further apart than `limit`. A missing value disagrees. */
export function within(ours: readonly number[], theirs: readonly number[], limit: number): string {
  const largest = ours.reduce((most, value, index) => Math.max(most, Math.abs(value - theirs[index])), 0);
  return verdict(
    ours.length > 0 && ours.length === theirs.length && largest <= limit,
    `within ${largest.toPrecision(1)}`,
  );
}

/** Whether the median pair differs by at most the share `limit`. A value that only one side gives differs wholly. */
export function typicallyWithin(ours: readonly number[], theirs: readonly number[], limit: number): string {
  const gap = median(
    theirs.map((value, index) => Math.abs(ours[index] / value - 1)).map((one) => (one >= 0 ? one : 1)),
  );
  return verdict(gap <= limit, percent(gap));
}

/** Whether at least the share `least` of the pairs are equal. */
export function mostlyEqual(ours: readonly number[], theirs: readonly number[], least: number): string {
  const share = theirs.filter((value, index) => value === ours[index]).length / theirs.length;
  return verdict(share >= least, `${percent(share)} the same`);
}

/** Whether two outputs are the very same text. */
export function identical(one: string, other: string): string {
  return verdict(one === other && one !== "", one === other ? "the same output" : "other output");
}

/** A target, and whether it was met. */
export function judged(target: string, isMet: boolean): string {
  return isMet ? target : `${target}: **missed**`;
}
