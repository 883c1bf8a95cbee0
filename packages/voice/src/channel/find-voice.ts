import { median, VqError } from "@vq/core";
import type { Channels } from "./choose.ts";
import { type Excerpt, loudestExcerpts } from "./excerpts.ts";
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
const EGG_SKEW = 1.5;
/** A channel this much fainter than another holds leakage or a voice in the background. */
const FAINT_DB = 20;
/** Two microphones that are each this much louder than the other at times belong to two speakers. */
const OWN_MICROPHONE_DB = 6;
/** Smaller differences in periodicity and level are ties, which the first channel wins. */
const CLEARER = 0.05;
const LOUDER_DB = 1;

/** One channel, and what any channel holds at the moments when this one is loudest. */
interface Candidate {
  readonly channel: number;
  readonly own: readonly Sound[];
  hear(other: Candidate): readonly Sound[];
}

/** The channel with the voice, from 1. Each test drops the channels that fail it, unless all do. */
export async function findVoice(audio: Channels): Promise<number> {
  const all = candidatesOf(await loudestExcerpts(audio.chunks(), audio), audio.rate);
  const sounding = all.filter(({ own }) => total(own, "power") > 0);
  if (sounding.length <= 1) return (sounding[0]?.channel ?? 0) + 1;

  const live = prefer(sounding, (one) => !humsAt(one, 1, MAINS_TOLERANCE) && shareDb(one.own) > TONE_DB);
  const voiced = live.filter(({ own }) => periodicityOf(own) >= VOICED);
  // A whisper has no period, and then the most sound in the formant band is the best sign.
  if (voiced.length === 0) return live.reduce((best, one) => (bandDb(one) > bandDb(best) ? one : best)).channel + 1;

  const microphones = prefer(voiced, (one) => !voiced.some((other) => isEggOf(one, other)));
  const near = prefer(microphones, (one) => microphones.every((other) => levelDb(other) - levelDb(one) < FAINT_DB));
  const voices = prefer(near, (one) => !humsAt(one, 2, BUZZ_TOLERANCE));
  const best = voices.reduce((leader, one) => (isBetter(one, leader) ? one : leader));
  const rival = voices.find((other) => other !== best && !isSameVoice(best, other));
  if (!rival) return best.channel + 1;
  const [first, second] = [best.channel + 1, rival.channel + 1].sort((one, other) => one - other);
  throw new VqError("input", `channels ${first} and ${second} hold different voices. Choose one with --channel.`);
}

function candidatesOf(excerpts: readonly (readonly Excerpt[])[], rate: number): Candidate[] {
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

function prefer(candidates: Candidate[], passes: (candidate: Candidate) => boolean): Candidate[] {
  const passed = candidates.filter(passes);
  return passed.length > 0 ? passed : candidates;
}

const decibels = (ratio: number): number => 10 * Math.log10(ratio);
const total = (sounds: readonly Sound[], field: keyof Sound): number =>
  sounds.reduce((sum, one) => sum + one[field], 0);
const levelDb = ({ own }: Candidate): number => decibels(total(own, "power") / own.length);
const bandDb = ({ own }: Candidate): number => decibels(total(own, "voiceBandPower") / own.length);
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

function isEggOf(one: Candidate, microphone: Candidate): boolean {
  const [own, heard] = [
    [...one.own, ...microphone.hear(one)],
    [...microphone.own, ...one.hear(microphone)],
  ];
  const lackDb = shareDb(heard, "voiceBandPower") - shareDb(own, "voiceBandPower");
  const looksIt = leaps(one) === leaps(microphone) ? lackDb > EGG_DB : leaps(one);
  return looksIt && isSameVoice(one, microphone, leaps(one) ? AGREEMENT.withEgg : AGREEMENT.usual);
}

function leaps({ own }: Candidate): boolean {
  return Math.abs(median(own.map(({ slopeSkew }) => slopeSkew))) > EGG_SKEW;
}

function takeTurns(one: Candidate, other: Candidate): boolean {
  const leadDb = (near: Candidate, far: Candidate): number =>
    decibels(total(near.own, "power") / total(near.hear(far), "power"));
  return Math.min(leadDb(one, other), leadDb(other, one)) > OWN_MICROPHONE_DB;
}

function isSameVoice(one: Candidate, other: Candidate, agreement: number = AGREEMENT.usual): boolean {
  return Math.max(pitchAgreement(one, other), pitchAgreement(other, one)) >= agreement && !takeTurns(one, other);
}

function isBetter(one: Candidate, other: Candidate): boolean {
  const gain = periodicityOf(one.own) - periodicityOf(other.own);
  return Math.abs(gain) > CLEARER ? gain > 0 : levelDb(one) - levelDb(other) > LOUDER_DB;
}
