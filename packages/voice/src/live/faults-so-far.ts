import { FRAME_RATE } from "@vq/core";
import type { Conditions } from "@vq/glottal";
import { type Faults, faultsOf } from "../analysis/faults.ts";

/**
 * The limits for noise and a low cut were set on whole recordings. A soft start lies nearer to the noise than the voice
 * that follows, and one breathy vowel can look like a low cut, so they hold only once this much voice has been heard.
 */
const ENOUGH_VOICED_FRAMES = FRAME_RATE;

/** What is wrong with the input so far. A fault that rests on too little voice is only a warning. */
export function faultsSoFar(conditions: Conditions, voicedFrames: number): Pick<Faults, "warnings" | "spoiled"> {
  const { warnings, spoiled } = faultsOf(conditions);
  if (spoiled === undefined || voicedFrames >= ENOUGH_VOICED_FRAMES) return { warnings, spoiled };
  const plain = faultsOf({ ...conditions, snrDb: Number.NaN, h1h2Db: Number.NaN });
  return plain.spoiled ? { warnings, spoiled: plain.spoiled } : { warnings: [spoiled, ...warnings] };
}
