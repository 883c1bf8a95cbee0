/** Nothing quieter than this is taken for a voice, in dB of full scale. */
const QUIETEST_VOICE_DB = -80;
/** Anything louder is analysed even if it never pauses: it may be a held note, and is too loud for a room's hum. */
const LOUDEST_ROOM_DB = -45;
/** Between the two, a sound must stand this far above the quietest moment of the last seconds. */
const ABOVE_ROOM_DB = 10;
const ROOM_SECONDS = 20;
/** Below this a microphone is muted or still starting, which says nothing about the room. */
const MUTED_DB = -110;

/** The power of samples without their offset, in dB of full scale. */
export function levelOf(samples: Float32Array): number {
  let [sum, squares] = [0, 0];
  for (const sample of samples) {
    sum += sample;
    squares += sample * sample;
  }
  return 10 * Math.log10(Math.max(0, squares / samples.length - (sum / samples.length) ** 2));
}

/**
 * Tells sound from the room's own noise. A recording is judged against its loudest voice, but live input may hold no
 * voice yet, and the hum of a fan or the mains has a pitch too.
 */
export function createGate(): (levelDb: number, time: number) => boolean {
  let heard: { levelDb: number; time: number }[] = [];
  return (levelDb, time) => {
    if (levelDb < MUTED_DB) return false;
    // Only what is quieter than all that came after it can ever be the minimum.
    heard = [...heard.filter((one) => one.levelDb < levelDb && one.time > time - ROOM_SECONDS), { levelDb, time }];
    return levelDb > Math.max(QUIETEST_VOICE_DB, Math.min(LOUDEST_ROOM_DB, heard[0].levelDb + ABOVE_ROOM_DB));
  };
}
