/** The eight vowels of Finnish, /ɑ e i o u y æ ø/. */
export const VOWELS = ["a", "e", "i", "o", "u", "y", "ae", "oe"] as const;

/** One of {@link VOWELS}. */
export type Vowel = (typeof VOWELS)[number];

/** A speech sound's target. */
export interface Phone {
  /** F1 to F4 of an average man. */
  readonly formantsHz: readonly number[];
  /** How much a narrow passage weakens the sound. */
  readonly levelDb: number;
  /** What the bandwidths are multiplied by. */
  readonly damping: number;
  /** From 0 to 1. */
  readonly nasality: number;
}

const OPEN = { levelDb: 0, damping: 1, nasality: 0 } as const;

/** Round figures, typical of men's Finnish. */
export const VOWEL_PHONES: Readonly<Record<Vowel, Phone>> = {
  a: { ...OPEN, formantsHz: [680, 1100, 2550, 3500] },
  e: { ...OPEN, formantsHz: [450, 1900, 2550, 3500] },
  i: { ...OPEN, formantsHz: [290, 2200, 2900, 3600] },
  o: { ...OPEN, formantsHz: [460, 820, 2500, 3400] },
  u: { ...OPEN, formantsHz: [320, 680, 2400, 3400] },
  y: { ...OPEN, formantsHz: [300, 1700, 2200, 3300] },
  ae: { ...OPEN, formantsHz: [680, 1600, 2500, 3550] },
  oe: { ...OPEN, formantsHz: [450, 1500, 2300, 3350] },
};

/** The consonants that are voiced throughout and have no noise. Finnish v is one. */
export const SONORANT_PHONES: Readonly<Record<string, Phone>> = {
  m: { formantsHz: [250, 1050, 2250, 3300], levelDb: -5, damping: 2, nasality: 1 },
  n: { formantsHz: [260, 1450, 2500, 3400], levelDb: -5, damping: 2, nasality: 1 },
  l: { formantsHz: [340, 1250, 2700, 3500], levelDb: -4, damping: 1.5, nasality: 0 },
  r: { formantsHz: [400, 1250, 1900, 3300], levelDb: -6, damping: 1.5, nasality: 0 },
  j: { formantsHz: [260, 2150, 2950, 3600], levelDb: -4, damping: 1.2, nasality: 0 },
  v: { formantsHz: [290, 900, 2250, 3350], levelDb: -8, damping: 1.5, nasality: 0 },
};
