import {
  ANALYSIS_RATE,
  createRandom,
  FRAME_RATE,
  firstEventFrom,
  frameCount,
  type Random,
  type Signal,
} from "@vq/core";
import { type Recording, readClosures, readPitch } from "@vq/corpora";
import { resample } from "@vq/dsp";
import {
  addNoise,
  applyChannel,
  randomChannel,
  randomSpeaker,
  speechLevel,
  synthesizeSentence,
  synthesizeVowel,
  telephoneBand,
  VOWELS,
} from "@vq/synth";

/** Audio with its true f0 on the grid: 0 is unvoiced, and −1 is uncertain. */
export interface Labelled {
  readonly audio: Signal;
  readonly truth: Float32Array;
}

/** Each sentence is also played at these speeds, which turns four speakers into basses and children. */
const SPEEDS = [1, 1, 1, 1, 1, 0.7, 0.85, 1.15, 1.3, 1.6];
const SYNTHETIC_VOICES = 1500;
const NOISES = 150;
const LONGEST_REAL_PERIOD = 0.02;
const PADDING_SECONDS = 0.12;

/** Laryngograph recordings, each as it is and through many channels. */
export function* realMaterial(recordings: readonly Recording[]): Generator<Labelled> {
  for (const [index, { path, signal }] of recordings.entries()) {
    const closures = readClosures(path);
    const original = readPitch(path);
    for (const [copy, speed] of SPEEDS.entries()) {
      const random = createRandom("pitch", "real", index, copy);
      // Each copy starts a little later, so that its frames fall on other moments.
      const skipped = random.index(signal.rate / FRAME_RATE);
      const audio = resample(
        { samples: signal.samples.subarray(skipped), rate: Math.round(speed * signal.rate) },
        ANALYSIS_RATE,
      );
      const truth = new Float32Array(frameCount(audio)).map((_, frame) => {
        const time = (frame * speed) / FRAME_RATE + skipped / signal.rate;
        const f0 = pitchBetween(closures, time, LONGEST_REAL_PERIOD);
        return f0 > 0 && original[Math.round(time * FRAME_RATE)] < 0 ? -1 : speed * f0;
      });
      yield { audio: copy < 2 ? audio : degrade(audio, random), truth };
    }
  }
}

/** A period's f0 belongs to its middle, so a voice lasts from the middle of its first period to that of its last. */
function pitchBetween(closures: Float64Array, time: number, longestPeriod: number): number {
  const next = firstEventFrom(closures, time);
  const period = closures[next] - closures[next - 1];
  const isFirst = !(closures[next - 1] - closures[next - 2] <= longestPeriod);
  const isLast = !(closures[next + 1] - closures[next] <= longestPeriod);
  const margin = period / 2;
  const isOutside = (isFirst && time < closures[next - 1] + margin) || (isLast && time > closures[next] - margin);
  return period <= longestPeriod && !isOutside ? 1 / period : 0;
}

/** What the recordings lack: song, children, creak, breathy and rough voices, and noise and hum without any voice. */
export function* syntheticMaterial(): Generator<Labelled> {
  for (let index = 0; index < SYNTHETIC_VOICES; index++) {
    const random = createRandom("pitch", "synthetic", index);
    const sometimes = (share: number): boolean => random.uniform() < share;
    const isSung = sometimes(0.45);
    const f0 = isSung ? 52 * 21 ** random.uniform() : undefined;
    const isRough = sometimes(0.25);
    const options = {
      seed: `pitch ${index}`,
      speaker: randomSpeaker(random, f0 === undefined ? undefined : f0 < 150 ? "man" : f0 > 450 ? "woman" : undefined),
      f0,
      quality: random.uniform(-1.5, 1.3),
      paddingSeconds: PADDING_SECONDS,
      formantTuning: sometimes(0.5),
      vibrato:
        isSung && sometimes(0.6) ? { rateHz: random.uniform(4.5, 7), semitones: random.uniform(0.2, 1.2) } : undefined,
      creak: !isSung && sometimes(0.25) ? random.uniform(0.2, 0.85) : 0,
      ...(isRough && {
        jitter: random.uniform(0.5, 4),
        shimmer: random.uniform(3, 16),
        doubling: sometimes(0.3) ? random.uniform(0, 0.15) : 0,
      }),
    };
    const voice = sometimes(isSung ? 0.7 : 0.3)
      ? synthesizeVowel({
          ...options,
          vowel: random.pick(VOWELS),
          seconds: random.uniform(0.2, 0.8),
          unsteadiness: random.uniform(0, 2),
        })
      : synthesizeSentence({
          ...options,
          seconds: random.uniform(1, 1.5),
          text: "mina olen joella vaarin",
          intonation: random.uniform(0.3, isSung ? 1 : 2.5),
        });
    const truth = voice.f0.values.map((value, frame) =>
      pitchBetween(voice.cycles.times, frame / FRAME_RATE, 1) > 0 ? value : 0,
    );
    const audio = fade(voice.audio, random);
    yield { audio: sometimes(0.15) ? audio : degrade(audio, random), truth };
  }
  for (let index = 0; index < NOISES; index++) {
    const audio = roomNoise(2 * ANALYSIS_RATE, createRandom("pitch", "noise", index));
    yield { audio, truth: new Float32Array(2 * FRAME_RATE) };
  }
}

/** Voices often die away, as before a voiceless consonant, while the folds still close. */
function fade({ samples, rate }: Signal, random: Random): Signal {
  const end = samples.length - PADDING_SECONDS * rate;
  const length = random.uniform(0.015, 0.06) * rate;
  const depthDb = random.uniform(0, 14);
  const gainAt = (index: number): number =>
    10 ** ((-depthDb * Math.min(1, Math.max(0, 1 - (end - index) / length))) / 20);
  return { samples: samples.map((sample, index) => sample * gainAt(index)), rate };
}

function degrade(clean: Signal, random: Random): Signal {
  const { room, noise: _, ...microphone } = randomChannel(random);
  let audio = applyChannel(clean, { ...microphone, ...(random.uniform() < 0.4 && { room }) });
  if (random.uniform() < 0.15) audio = telephoneBand(audio);
  const noise = roomNoise(audio.samples.length, random);
  const gain = speechLevel(audio) * 10 ** (-random.uniform(6, 55) / 20);
  return { ...audio, samples: audio.samples.map((sample, index) => sample + gain * noise.samples[index]) };
}

/** Hiss, rumble or both, sometimes with mains hum, at an RMS near 1. */
function roomNoise(length: number, random: Random): Signal {
  const silence = { samples: new Float32Array(length), rate: ANALYSIS_RATE };
  const { samples } = addNoise(
    silence,
    { snrDb: 0, color: random.pick(["white", "pink"] as const), seed: random.index(2 ** 31) },
    1,
  );
  if (random.uniform() < 0.35) {
    const memory = 1 - 0.2 * 0.05 ** random.uniform();
    for (let index = 1; index < length; index++) samples[index] += memory * samples[index - 1];
  }
  const rms = (): number => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / length);
  if (random.uniform() < 0.25) {
    const mainsHz = random.pick([50, 60]);
    const size = rms() * 10 ** random.uniform(-0.5, 1);
    for (let harmonic = 1; harmonic <= 5; harmonic++) {
      const amplitude = (size * random.uniform() ** harmonic) / harmonic;
      const phase = random.uniform(0, 2 * Math.PI);
      for (let index = 0; index < length; index++) {
        samples[index] += amplitude * Math.sin(phase + (2 * Math.PI * harmonic * mainsHz * index) / ANALYSIS_RATE);
      }
    }
  }
  const scale = 1 / rms();
  return { samples: samples.map((sample) => scale * sample), rate: ANALYSIS_RATE };
}
