import { isVqError, VqError } from "@vq/core";

/** A recording that no decoder can read. */
export function damaged(what: string): VqError {
  return new VqError("input", `${what}. Copy or export the recording again.`);
}

/** A recording in a format that vq leaves to ffmpeg or the browser. */
export function foreign(format: string): VqError {
  const mend = "Install ffmpeg (https://ffmpeg.org) and put it on the PATH, or save the recording as WAV or FLAC.";
  return Object.assign(new VqError("input", `${format} needs ffmpeg. ${mend}`), { foreignFormat: format });
}

/** The format's name, such as "M4A", if `openAudio` failed only because it needs ffmpeg or the browser's decoder. */
export function foreignFormatOf(error: unknown): string | undefined {
  return isVqError(error) && "foreignFormat" in error ? String(error.foreignFormat) : undefined;
}

/** The warning for a file that ends early. */
export function truncation(seconds: number, promisedSeconds?: number): string {
  const promise = promisedSeconds === undefined ? "" : ` of ${promisedSeconds.toFixed(2)} s`;
  return `the file is truncated: it ends after ${seconds.toFixed(2)} s${promise}`;
}

/** The warning for a file with a bad stretch, and what became of that. */
export function damage(seconds: number, outcome: string): string {
  return `the file is damaged at ${seconds.toFixed(2)} s: ${outcome}`;
}

/** Adds a warning unless one is there that differs only in its numbers, since a file is read more than once. */
export function warnOnce(warnings: string[], warning: string): void {
  const wording = (text: string): string => text.replaceAll(/\d+/g, "");
  if (!warnings.some((other) => wording(other) === wording(warning))) warnings.push(warning);
}
