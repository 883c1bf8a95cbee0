import type { Track } from "@vq/core";
import type { Levels } from "./levels.ts";
import { slidingMaximum, slidingMinimum } from "./sliding.ts";

/** What a speaker is asked for in a clinic. A frame holds its task's index. */
export const TASKS = ["speech", "vowel"] as const;

/** Running speech, or a held vowel. */
export type Task = (typeof TASKS)[number];

/** A frame must come this close to the loudest in its syllable, and near a pitch to the loudest in its phrase. */
const SYLLABLE = { reach: 15, rangeDb: 15 } as const;
const PHRASE = { reach: 100, rangeDb: 25 } as const;
/** How far under the recording's peak voice may lie. Far from any pitch it must be louder, or a noisy pause would count. */
const RANGE_DB = { nearPitch: 35, elsewhere: 19 } as const;
/** A fricative has no pitch, and this much more power above 3.4 kHz than below. A breathy voice may have as much in each. */
const FRICATIVE_DB = 3;
/** In a held vowel the bands above 300 Hz move by less than this, on average, for 0.6 s. In speech they hardly ever do. */
const HELD = { reach: 30, swingDb: 10 } as const;

/** How many frames to either side {@link findTasks} looks. */
export const TASK_REACH: number = PHRASE.reach;

/** Each frame's task. Pauses, faint sounds and fricatives have none, but loud frames need no pitch to have one. */
export function findTasks({ voice, hiss, smoothBands }: Levels, f0: Track): Float32Array {
  const nearPitch = slidingMaximum(
    f0.values.map((f0Hz) => Number(f0Hz > 0)),
    SYLLABLE.reach,
  );
  const [syllable, phrase] = [SYLLABLE, PHRASE].map(({ reach }) => slidingMaximum(voice, reach));
  const held = findHeld(voice, smoothBands.slice(1));
  return voice.map((level, frame) => {
    const least = nearPitch[frame]
      ? Math.max(-RANGE_DB.nearPitch, phrase[frame] - PHRASE.rangeDb)
      : -RANGE_DB.elsewhere;
    const isFricative = !(f0.values[frame] > 0) && hiss[frame] > level + FRICATIVE_DB;
    return !isFricative && level > Math.max(least, syllable[frame] - SYLLABLE.rangeDb) ? held[frame] : Number.NaN;
  });
}

/** 1 in each frame that lies in some steady stretch, and 0 elsewhere. */
function findHeld(voice: Float32Array, bands: readonly Float32Array[]): Float32Array {
  const swings = new Float32Array(voice.length);
  for (const levels of bands) {
    const [highest, lowest] = [slidingMaximum(levels, HELD.reach), slidingMinimum(levels, HELD.reach)];
    for (let frame = 0; frame < swings.length; frame++)
      swings[frame] += (highest[frame] - lowest[frame]) / bands.length;
  }
  const faintest = slidingMinimum(voice, HELD.reach);
  const middles = swings.map((swing, frame) => Number(swing < HELD.swingDb && faintest[frame] > -RANGE_DB.nearPitch));
  return slidingMaximum(middles, HELD.reach);
}
