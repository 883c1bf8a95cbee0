import { readFileSync } from "node:fs";

function linesBeside(audioPath: string, extension: string): string[] {
  return readFileSync(audioPath.replace(/\.flac$/, extension), "utf8")
    .trim()
    .split("\n");
}

/** The laryngograph's f0 every 10 ms from time 0: 0 is unvoiced, and −1 is uncertain. */
export function readPitch(audioPath: string): Float32Array {
  return Float32Array.from(linesBeside(audioPath, ".f0"), (line) => Number(line.split(",")[1]));
}

/** The laryngograph's closures, in seconds. */
export function readClosures(audioPath: string): Float64Array {
  return Float64Array.from(linesBeside(audioPath, ".gci"), Number);
}

/** Shares of the frames that are scored. */
export interface PitchErrors {
  /** The sum of the other three. */
  readonly frameError: number;
  readonly missedVoice: number;
  readonly falseVoice: number;
  /** Off by over 20 %. */
  readonly gross: number;
}

const GROSS = 0.2;

/** Scores pitch tracks, in which anything but a positive number is unvoiced, against the truth. */
export function frameErrors(pairs: readonly { found: ArrayLike<number>; truth: ArrayLike<number> }[]): PitchErrors {
  let [scored, missed, added, gross] = [0, 0, 0, 0];
  for (const { found, truth } of pairs) {
    for (let frame = 0; frame < truth.length; frame++) {
      if (truth[frame] < 0) continue;
      scored++;
      if (!(found[frame] > 0)) missed += Number(truth[frame] > 0);
      else if (!(truth[frame] > 0)) added++;
      else gross += Number(Math.abs(found[frame] / truth[frame] - 1) > GROSS);
    }
  }
  return {
    frameError: (missed + added + gross) / scored,
    missedVoice: missed / scored,
    falseVoice: added / scored,
    gross: gross / scored,
  };
}
