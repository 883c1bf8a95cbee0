import type { Track } from "@vq/core";

/** The measures that the phonation model is drawn from. */
export const PHONATION_INPUTS = [
  "f0",
  "level",
  "cpps",
  "cpp_voiced",
  "peak_slope",
  "hnr2",
  "hnr3",
  "qoq",
  "rcg",
] as const;

/** Those measures' tracks. */
export type PhonationInputs = Record<(typeof PHONATION_INPUTS)[number], Track>;

/** The model's features. None follows the recording's gain, and none leans on the band above 6 kHz. */
export const PHONATION_FEATURES = [
  "ln_f0",
  "dip",
  "cpps",
  "cpp_voiced",
  "peak_slope",
  "hnr2",
  "hnr3",
  "qoq",
  "rcg",
] as const;

/** A frame is a syllable's nucleus if it is within this many dB of the loudest voice this many frames to either side. */
const NUCLEUS_DB = 6;
export const NUCLEUS_FRAMES = 12;
/** Speech dips further than this between its nuclei. How much further is a matter of emphasis, not of the voice. */
const DEEPEST_DIP_DB = 2.3;

/**
 * The model's features, frame by frame. Consonants look breathy in any voice, so most are taken in the nuclei alone.
 * `dip` tells held notes from speech, in which a voice of the same quality is less regular. Pitch is there so that the
 * model can allow for it: a higher voice has a flatter spectrum.
 */
export function phonationCues(inputs: PhonationInputs): Record<"f0" | (typeof PHONATION_FEATURES)[number], Track> {
  const { f0, cpps } = inputs;
  const levels = inputs.level.values.map((level, frame) => (f0.values[frame] > 0 ? level : Number.NaN));
  const dips = levels.map((level, frame) => {
    let loudest = level;
    const end = Math.min(levels.length, frame + NUCLEUS_FRAMES + 1);
    for (let near = Math.max(0, frame - NUCLEUS_FRAMES); near < end; near++)
      if (levels[near] > loudest) loudest = levels[near];
    return loudest - level;
  });
  const inNuclei = ({ values }: Track): Track => ({
    values: values.map((value, frame) => (dips[frame] < NUCLEUS_DB ? value : Number.NaN)),
  });
  return {
    f0,
    ln_f0: inNuclei({ values: f0.values.map(Math.log) }),
    dip: { values: dips.map((dip) => Math.log(1 + Math.min(DEEPEST_DIP_DB, dip))) },
    cpps,
    cpp_voiced: inNuclei(inputs.cpp_voiced),
    peak_slope: inNuclei(inputs.peak_slope),
    hnr2: inNuclei(inputs.hnr2),
    hnr3: inNuclei(inputs.hnr3),
    qoq: inNuclei(inputs.qoq),
    rcg: inNuclei(inputs.rcg),
  };
}
