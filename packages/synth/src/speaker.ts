import type { Random } from "@vq/core";
import type { LfShape } from "@vq/glottal";

/** All that stays the same in one person's voice. It is plain data. */
export interface Speaker {
  readonly kind: SpeakerKind;
  /** The usual speaking pitch. */
  readonly f0Hz: number;
  /** The formants over those of an average man: higher for a shorter vocal tract. */
  readonly formantScale: number;
  /** What each of F1 to F4 is multiplied by besides. */
  readonly formantRatios: readonly number[];
  readonly bandwidthScale: number;
  /** What Ra, Rk and Rg are multiplied by, against the typical pulse of each quality. */
  readonly shapeRatios: LfShape;
  /** In modal voice, in per cent. */
  readonly jitter: number;
  /** In modal voice, in per cent. */
  readonly shimmer: number;
  /** How much more aspiration noise there is than in an average woman. */
  readonly aspirationOffsetDb: number;
  /** From 0 to 1: how far the nose is open in vowels. It adds a pole–zero pair. */
  readonly nasality: number;
  /** From 0 to 1: how strongly the windpipe's two lowest resonances show. Each adds a pole–zero pair. */
  readonly subglottalCoupling: number;
  /** The depth of the dip near 4.5 kHz that the piriform fossae cause. It adds a pole–zero pair. */
  readonly piriformDipDb: number;
}

/** The three groups that speakers are drawn from. */
export type SpeakerKind = "man" | "woman" | "child";

const PLAIN = {
  formantRatios: [1, 1, 1, 1],
  jitter: 0.4,
  shimmer: 2,
  nasality: 0,
  subglottalCoupling: 0,
  piriformDipDb: 0,
} as const;

/** Against Fant's regressions, men close their folds more abruptly, and women and children keep them open longer. */
const ABRUPT = { ra: 0.48, rk: 1, rg: 1 } as const;
const SMOOTH = { ra: 0.85, rk: 1.12, rg: 0.98 } as const;

/** An average speaker of each kind. Their vowels have poles only. */
export const SPEAKERS: Readonly<Record<SpeakerKind, Speaker>> = {
  man: {
    ...PLAIN,
    kind: "man",
    f0Hz: 115,
    formantScale: 1,
    bandwidthScale: 1,
    shapeRatios: ABRUPT,
    aspirationOffsetDb: -3,
  },
  woman: {
    ...PLAIN,
    kind: "woman",
    f0Hz: 205,
    formantScale: 1.17,
    bandwidthScale: 1.2,
    shapeRatios: SMOOTH,
    aspirationOffsetDb: 0,
  },
  child: {
    ...PLAIN,
    kind: "child",
    f0Hz: 265,
    formantScale: 1.33,
    bandwidthScale: 1.35,
    shapeRatios: SMOOTH,
    aspirationOffsetDb: 0,
  },
};

/** A healthy speaker. Unless the kind is given, two in five are men, two are women and one is a child. */
export function randomSpeaker(
  random: Random,
  kind: SpeakerKind = random.pick<SpeakerKind>(["man", "man", "woman", "woman", "child"]),
): Speaker {
  const average = SPEAKERS[kind];
  const { ra, rk, rg } = average.shapeRatios;
  const ratio = (deviation: number): number => Math.exp(random.normal(0, deviation));
  return {
    kind,
    f0Hz: average.f0Hz * ratio(0.13),
    formantScale: average.formantScale * ratio(0.045),
    formantRatios: [ratio(0.05), ratio(0.035), ratio(0.03), ratio(0.03)],
    bandwidthScale: average.bandwidthScale * ratio(0.2),
    shapeRatios: { ra: ra * ratio(0.3), rk: rk * ratio(0.14), rg: rg * ratio(0.1) },
    jitter: average.jitter * ratio(0.35),
    shimmer: average.shimmer * ratio(0.35),
    aspirationOffsetDb: random.normal(average.aspirationOffsetDb, 2.5),
    nasality: random.uniform(0, 0.55) ** 2,
    subglottalCoupling: random.uniform(),
    piriformDipDb: random.uniform(0, 12),
  };
}
