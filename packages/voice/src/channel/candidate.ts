import { median } from "@vq/core";
import type { Excerpt } from "./excerpts.ts";
import { type Sound, soundMeter } from "./sound.ts";

/** Periodicity that noise does not reach, and a hoarse voice does. */
const VOICED = 0.3;
const MAINS_HZ = [50, 60];
const MAINS_TOLERANCE = 0.02;
/** A rectifier buzzes at twice the mains frequency. A voice at that pitch wavers by more than this share. */
const BUZZ_TOLERANCE = 0.002;
const SAME_PITCH_TOLERANCE = 0.02;
/** The share of moments at which one voice has the same pitch on two channels. Less will do beside a plain EGG. */
const AGREEMENT = { usual: 0.5, withEgg: 0.25 } as const;
/** With a smaller share of its power in the formant band, a sound is a bare tone. */
const TONE_DB = -35;
/** How much less of its power an electroglottograph has in the formant band than a microphone on the same voice. */
const EGG_DB = 4;
/** One with sharp closures has more there than a breathy voice, but a slope more skewed than any microphone's. */
const EGG_SKEW = 1.8;
/**
 * A very breathy voice has as small a share of its power in the formant band as an electroglottograph with soft closures.
 * If two channels are both below this, a lack there shows that they differ in kind, but not which is which.
 */
const DULL_DB = -15;
/** Steady noise is less than this much louder at its loudest than at other moments. */
const STEADY_DB = 1.5;
/** Two microphones that are each this much louder than the other at times belong to two speakers. */
const OWN_MICROPHONE_DB = 6;
/** Smaller differences in periodicity and level are ties, which the first channel wins. */
const CLEARER = 0.05;
export const LOUDER_DB = 1;

/** One channel, and what any channel holds at the moments when this one is loudest. */
export interface Candidate {
  readonly channel: number;
  readonly own: readonly Sound[];
  hear(other: Candidate): readonly Sound[];
}

export function candidatesOf(excerpts: readonly (readonly Excerpt[])[], rate: number): Candidate[] {
  const describe = soundMeter(excerpts.flat()[0]?.[0].length ?? 0, rate);
  const described = new Map<Float32Array, Sound>();
  const soundOf = (samples: Float32Array): Sound => {
    if (!described.has(samples)) described.set(samples, describe(samples));
    return described.get(samples) as Sound;
  };
  return excerpts.map((moments, channel) => ({
    channel,
    own: moments.map((excerpt) => soundOf(excerpt[channel])),
    hear: (other) => moments.map((excerpt) => soundOf(excerpt[other.channel])),
  }));
}

export const isLive = (one: Candidate): boolean => !humsAt(one, 1, MAINS_TOLERANCE) && shareDb(one.own) > TONE_DB;
export const isVoiced = ({ own }: Candidate): boolean => periodicityOf(own) >= VOICED;
export const isBuzz = (one: Candidate): boolean => humsAt(one, 2, BUZZ_TOLERANCE);

const decibels = (ratio: number): number => 10 * Math.log10(ratio);
const total = (sounds: readonly Sound[], field: keyof Sound): number =>
  sounds.reduce((sum, one) => sum + one[field], 0);
export const levelDb = ({ own }: Candidate): number => decibels(total(own, "power") / own.length);
export const bandDb = ({ own }: Candidate): number => decibels(total(own, "voiceBandPower") / own.length);
const shareDb = (sounds: readonly Sound[], band: keyof Sound = "formantBandPower"): number =>
  decibels(total(sounds, band) / total(sounds, "power"));

/** Of the more periodic half, since a voice may fill only a few of a channel's loudest moments. */
function periodicityOf(sounds: readonly Sound[]): number {
  const sorted = sounds.map(({ periodicity }) => periodicity).sort((one, other) => other - one);
  return median(sorted.slice(0, Math.ceil(sorted.length / 2)));
}

function humsAt({ own }: Candidate, harmonic: number, tolerance: number): boolean {
  const isAt = (hertz: number) => (sound: Sound) => Math.abs(sound.f0Hz / (harmonic * hertz) - 1) < tolerance;
  return MAINS_HZ.some((hertz) => own.filter(isAt(hertz)).length >= 0.75 * own.length);
}

/** The share of the voiced moments when `one` is loudest at which `other` has the same pitch. */
function pitchAgreement(one: Candidate, other: Candidate): number {
  const heard = one.hear(other);
  const agreements = one.own.flatMap(({ periodicity, f0Hz }, moment) =>
    periodicity < VOICED ? [] : [Math.abs(heard[moment].f0Hz / f0Hz - 1) < SAME_PITCH_TOLERANCE],
  );
  return agreements.filter(Boolean).length / agreements.length;
}

export function isEggOf(one: Candidate, microphone: Candidate): boolean {
  const lackDb = voiceShareDb(microphone, one) - voiceShareDb(one, microphone);
  const looksIt = leaps(one) === leaps(microphone) ? lackDb > EGG_DB : leaps(one);
  return looksIt && isSameVoice(one, microphone, leaps(one) ? AGREEMENT.withEgg : AGREEMENT.usual);
}

/** Whether either of two channels of one voice could be the electroglottograph. */
export function eitherMayBeEgg(one: Candidate, other: Candidate): boolean {
  if (leaps(one) || leaps(other) || !isSameVoice(one, other)) return false;
  const shares = [voiceShareDb(one, other), voiceShareDb(other, one)];
  return Math.max(...shares) < DULL_DB && Math.abs(shares[0] - shares[1]) > EGG_DB;
}

/** Whether a channel is about as loud when the other is at its loudest as when it is itself. */
export function isSteady(one: Candidate, other: Candidate): boolean {
  return levelDb(one) - decibels(total(other.hear(one), "power") / other.own.length) < STEADY_DB;
}

/** The share of the voice in the formant band of `one`, at the moments when either channel is loudest. */
const voiceShareDb = (one: Candidate, other: Candidate): number =>
  shareDb([...one.own, ...other.hear(one)], "voiceBandPower");
const leaps = ({ own }: Candidate): boolean => Math.abs(median(own.map(({ slopeSkew }) => slopeSkew))) > EGG_SKEW;

function takeTurns(one: Candidate, other: Candidate): boolean {
  const leadDb = (near: Candidate, far: Candidate): number =>
    decibels(total(near.own, "power") / total(near.hear(far), "power"));
  return Math.min(leadDb(one, other), leadDb(other, one)) > OWN_MICROPHONE_DB;
}

export function isSameVoice(one: Candidate, other: Candidate, agreement: number = AGREEMENT.usual): boolean {
  return Math.max(pitchAgreement(one, other), pitchAgreement(other, one)) >= agreement && !takeTurns(one, other);
}

export function isBetter(one: Candidate, other: Candidate): boolean {
  const gain = periodicityOf(one.own) - periodicityOf(other.own);
  return Math.abs(gain) > CLEARER ? gain > 0 : levelDb(one) - levelDb(other) > LOUDER_DB;
}
