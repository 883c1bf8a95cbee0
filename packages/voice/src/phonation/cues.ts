import { FRAME_RATE, type Track } from "@vq/core";
import { convolve } from "@vq/kernels";

/** The measures that the phonation model is drawn from. */
export const PHONATION_INPUTS = [
  "f0",
  "level",
  "cpps",
  "cpp_voiced",
  "low_peak_slope",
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
  "unvoiced",
  "cpps",
  "cpp_voiced",
  "low_peak_slope",
  "hnr2",
  "hnr3",
  "qoq",
  "rcg",
] as const;

/** A frame's level is set against the loudest voice this many frames to either side, its syllable's nucleus. */
const NUCLEUS_FRAMES = 12;
/** Features are means under a triangle that reaches this many frames to either side, so a verdict does not flicker. */
const SMOOTHING_FRAMES = 35;
/** Speech dips further than this between its nuclei. How much further is a matter of emphasis, not of the voice. */
const DEEPEST_DIP_DB = 2.3;
/** A sound this far below the nucleus beside it may be the room's. */
const FAINTEST_DB = 25;
/** A lost formant gives a wild gradient, in dB per kHz, which would carry a mean with it. */
const STEEPEST_GRADIENT = 25;

/** How far {@link phonationCues} looks to either side of a frame, in seconds. */
export const CUE_REACH = (NUCLEUS_FRAMES + SMOOTHING_FRAMES) / FRAME_RATE;

/**
 * The model's features, frame by frame. Consonants look breathy in any voice, so in most of them a frame weighs as much
 * as its power against its nucleus. `dip` tells held notes from speech, in which a voice of the same quality is less
 * regular. `unvoiced` is the share of the sound that has no pitch, as weak sounds of a breathy voice lose theirs.
 * Pitch is there so that the model can allow for it: a higher voice has a flatter spectrum.
 */
export function phonationCues(inputs: PhonationInputs): Record<"f0" | (typeof PHONATION_FEATURES)[number], Track> {
  const { f0 } = inputs;
  const depthsDb = depthsOf(inputs.level.values, f0.values);
  const dipsDb = depthsDb.map((depth, frame) => (f0.values[frame] > 0 ? depth : Number.NaN));
  const evenly = dipsDb.map((dip) => Number(dip >= 0));
  const byPower = dipsDb.map((dip) => (dip >= 0 ? 10 ** (-dip / 10) : 0));
  return {
    f0,
    ln_f0: smooth(f0.values.map(Math.log), byPower),
    dip: smooth(
      dipsDb.map((dip) => Math.log(1 + Math.min(DEEPEST_DIP_DB, dip))),
      evenly,
    ),
    unvoiced: smooth(
      f0.values.map((f0Hz) => Number(Number.isNaN(f0Hz))),
      depthsDb.map((depth) => Number(depth < FAINTEST_DB)),
    ),
    cpps: smooth(inputs.cpps.values, evenly),
    cpp_voiced: smooth(inputs.cpp_voiced.values, byPower),
    low_peak_slope: smooth(inputs.low_peak_slope.values, byPower),
    hnr2: smooth(inputs.hnr2.values, byPower),
    hnr3: smooth(inputs.hnr3.values, byPower),
    qoq: smooth(inputs.qoq.values, byPower),
    rcg: smooth(
      inputs.rcg.values.map((gradient) => Math.max(0, Math.min(STEEPEST_GRADIENT, gradient))),
      byPower,
    ),
  };
}

/** How far each frame lies below the loudest voice near it, in dB. NaN far from any voice. */
function depthsOf(levels: Float32Array, f0: Float32Array): Float32Array {
  return levels.map((level, frame) => {
    let loudest = Number.NEGATIVE_INFINITY;
    const end = Math.min(levels.length, frame + NUCLEUS_FRAMES + 1);
    for (let near = Math.max(0, frame - NUCLEUS_FRAMES); near < end; near++) {
      if (f0[near] > 0 && levels[near] > loudest) loudest = levels[near];
    }
    return Number.isFinite(loudest) ? loudest - level : Number.NaN;
  });
}

/** The weighted mean around each frame of the values that are not missing. */
function smooth(values: Float32Array, weights: Float32Array): Track {
  const triangle = new Float32Array(2 * SMOOTHING_FRAMES - 1).map((_, tap) =>
    Math.min(tap + 1, 2 * SMOOTHING_FRAMES - 1 - tap),
  );
  const sumOf = (terms: Float32Array): Float32Array => convolve(triangle, terms, SMOOTHING_FRAMES - 1);
  const totals = sumOf(values.map((value, frame) => (Number.isNaN(value) ? 0 : weights[frame])));
  const sums = sumOf(values.map((value, frame) => (Number.isNaN(value) ? 0 : value * weights[frame])));
  return { values: sums.map((sum, frame) => sum / totals[frame]) };
}
