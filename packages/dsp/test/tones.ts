import { createRandom } from "@vq/core";
import fc from "fast-check";

export const RATE = 16_000;

export const between = (low, high) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => low + ((high - low) * step) / 1000);

export const signalOf = (seconds, at, rate = RATE) => ({
  samples: new Float32Array(Math.round(seconds * rate)).map((_, index) => at(index / rate)),
  rate,
});

export const tone = (frequency) => (time) => Math.sin(2 * Math.PI * frequency * time);

/** Harmonics that fall by 6 dB an octave, through resonances, at a pitch that may move, with a little noise. */
export function vowelOf(
  f0At,
  { seconds = 0.5, formants = [600, 1200, 2500, 3500, 4500], lowestHz = 0, noise = 1e-4 } = {},
) {
  const random = createRandom("vowel");
  const samples = new Float64Array(seconds * RATE);
  for (let index = 0, phase = 0; index < samples.length; index++) {
    const f0 = f0At(index / RATE);
    phase += (2 * Math.PI * f0) / RATE;
    for (let harmonic = 1; harmonic * f0 < 6000; harmonic++) {
      if (harmonic * f0 > lowestHz) samples[index] += (0.02 * Math.sin(harmonic * phase)) / harmonic;
    }
  }
  for (const frequency of formants) {
    const radius = Math.exp((-Math.PI * (60 + frequency / 25)) / RATE);
    const [first, second] = [2 * radius * Math.cos((2 * Math.PI * frequency) / RATE), -(radius ** 2)];
    for (let at = 0; at < samples.length; at++) {
      samples[at] =
        (1 - first - second) * samples[at] + first * (samples[at - 1] ?? 0) + second * (samples[at - 2] ?? 0);
    }
  }
  return { samples: Float32Array.from(samples, (sample) => sample + random.normal(0, noise)), rate: RATE };
}
