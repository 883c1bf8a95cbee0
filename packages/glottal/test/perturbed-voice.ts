import { concatenate, createRandom, type Signal } from "@vq/core";

const FORMANTS = [
  [700, 1],
  [1250, 0.5],
  [2600, 0.15],
];
/** Fast enough that a pulse has died away before the next. */
const DECAY_PER_SECOND = 900;

/** Ringing pulses whose periods and amplitudes alternate, so that local jitter and shimmer are exactly as asked, in per cent. */
export function perturbedVoice({
  f0 = 125,
  jitter = 0,
  shimmer = 0,
  hnrDb = 70,
  seconds = 0.9,
  rate = 16_000,
  glide = 0,
}): Signal {
  const samples = new Float32Array(Math.round(seconds * rate));
  for (let onset = 0.002, sign = 1; onset < seconds; sign = -sign) {
    for (let index = Math.ceil(onset * rate); index < Math.min(samples.length, (onset + 0.015) * rate); index++) {
      const time = index / rate - onset;
      const envelope =
        (1 + (sign * shimmer) / 200) * Math.exp(-DECAY_PER_SECOND * time) * (1 - Math.exp(-((time / 4e-4) ** 2)));
      for (const [hz, gain] of FORMANTS) samples[index] += 0.3 * gain * envelope * Math.sin(2 * Math.PI * hz * time);
    }
    onset += (1 + (sign * jitter) / 200) / (f0 * (1 + glide * onset));
  }
  const deviation = Math.sqrt(
    samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length / 10 ** (hnrDb / 10),
  );
  const random = createRandom("perturbed", f0);
  let noise = 0;
  // Mostly low frequencies, as in a real voice: white noise would cross zero too often to pass for one.
  for (let index = 0; index < samples.length; index++) {
    noise = 0.96 * noise + 0.28 * random.normal(0, deviation);
    samples[index] += noise;
  }
  return { samples, rate };
}

/** Two syllables with a pause and a hiss between them. */
export function syllables(hnrDb: number, rate = 16_000): Signal {
  const random = createRandom("syllables");
  const noise = (seconds, deviation) =>
    new Float32Array(Math.round(seconds * rate)).map(() => random.normal(0, deviation));
  const voice = (f0, glide) =>
    perturbedVoice({ f0, glide, hnrDb, rate, jitter: 0.2, shimmer: 4, seconds: 0.5 }).samples;
  return {
    samples: concatenate([voice(110, 0.4), noise(0.3, 2e-4), noise(0.15, 0.04), voice(190, -0.3), noise(0.2, 2e-4)]),
    rate,
  };
}

/** What the values in fixtures/praat-clinical.json were measured on. */
export const CLINICAL_CASES = {
  clear: () => perturbedVoice({ hnrDb: 30, shimmer: 2, glide: 0.1, seconds: 2 }),
  hoarse: () => perturbedVoice({ f0: 210, hnrDb: 10, shimmer: 8, jitter: 0.3, glide: -0.1, seconds: 2 }),
  syllables: () => syllables(20),
};
export const avqiCase = (hnrDb: number): [vowel: Signal, speech: Signal] => [
  perturbedVoice({ hnrDb, glide: 0.1, seconds: 3.2, rate: 22_050 }),
  syllables(hnrDb, 22_050),
];
