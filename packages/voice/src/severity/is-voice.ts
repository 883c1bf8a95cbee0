import type { Statistics, TaskMoments } from "./statistics.ts";

/** A sound with no more than this share unpitched counts as pitched. */
const MOST_UNPITCHED = 0.75;
/** Speech has a mean of 1.1 to 1.8, with or without a pitch. Noise that swells, fades or knocks stays under 0.6. */
const LEAST_ARTICULATION = { pitched: 0.4, unpitched: 0.8 } as const;
/** No person holds a note this steady, in semitones. */
const MACHINE_SPREAD = 0.025;
/** Noise makes the pitch of mains hum waver, but its mean stays put, and it has no harmonics above 1 kHz. */
const HUM = { frequenciesHz: [50, 60, 100, 120], semitones: 0.1, spread: 0.4, rippleMid: 0.2 } as const;

/** Whether a span's sound is a voice. A whispered vowel alone cannot be told from a fan, and is not taken for one. */
export function isVoice({ speech, vowel }: Statistics): boolean {
  return (speech !== undefined && isSpeech(speech)) || (vowel !== undefined && isVowel(vowel));
}

function isSpeech({ unpitched, articulation }: TaskMoments): boolean {
  return articulation.mean >= LEAST_ARTICULATION[unpitched.mean <= MOST_UNPITCHED ? "pitched" : "unpitched"];
}

function isVowel({ unpitched, pitch, ripple_mid }: TaskMoments): boolean {
  const isMains = HUM.frequenciesHz.some((hz) => Math.abs(pitch.mean - 12 * Math.log2(hz)) < HUM.semitones);
  const isHum = isMains && pitch.spread < HUM.spread && ripple_mid.mean < HUM.rippleMid;
  return unpitched.mean <= MOST_UNPITCHED && pitch.spread > MACHINE_SPREAD && !isHum;
}
