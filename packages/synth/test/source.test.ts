import { mean, median } from "@vq/core";
import { isPlausible, lfDerivative, lfFlow, solveLf } from "@vq/glottal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { synthesizeVowel } from "../src/index.ts";
import { amplitudeAt, decibels, rms } from "./spectrum.ts";

const CLEAN = { jitter: 0, shimmer: 0, aspirationDb: Number.NEGATIVE_INFINITY };
const between = (low, high) => fc.integer({ min: 0, max: 1000 }).map((step) => low + ((high - low) * step) / 1000);
const shapes = () =>
  fc.record({ ra: between(0.001, 0.2), rk: between(0.05, 0.59), rg: between(0.65, 2) }).filter(isPlausible);
const localPerturbation = (values) =>
  (100 * mean(values.slice(1).map((value, index) => Math.abs(value - values[index])))) / mean(values);

test("the source is the LF model's Fourier series, cut off below the Nyquist frequency", () => {
  fc.assert(
    fc.property(shapes(), between(50, 1100), (shape, f0) => {
      const { source, cycles } = synthesizeVowel({ ...CLEAN, shape, f0, seconds: 0.3 });
      const pulse = solveLf(shape);
      const exact = {
        samples: new Float64Array(16_000).map((_, at) => lfDerivative(pulse, (at % 4000) / 4000)),
        rate: 4000,
      };
      const ee = median(cycles.ee);
      for (const harmonic of [1, 2, 6]) {
        const found = amplitudeAt(source, harmonic * f0, 0.07, 0.07 + Math.floor(0.17 * f0) / f0) / ee;
        expect(Math.abs(found - amplitudeAt(exact, harmonic))).toBeLessThan(1e-3);
      }
      expect(cycles.h1h2[3]).toBeCloseTo(decibels(amplitudeAt(exact, 1) / amplitudeAt(exact, 2)), 0.7);
      const peakFlow = Math.max(...exact.samples.slice(0, 4000).map((_, at) => lfFlow(pulse, at / 4000)));
      const steepest = Math.max(1, -Math.min(...exact.samples.subarray(0, 4000)));
      expect(cycles.naq[3]).toBeCloseTo(peakFlow / steepest, 4);
    }),
    { numRuns: 20 },
  );
});

const aliasCases = [53.7, 223.3, 617.9, 1097.3].flatMap((f0) => [
  [f0, -70, undefined],
  [f0, -50, { ra: 0.001, rk: 0.05, rg: 2 }],
]);

test.each(aliasCases)("at %d Hz, aliases stay below %d dB", (f0, limitDb, shape) => {
  const { source } = synthesizeVowel({ ...CLEAN, shape, f0, seconds: 1.2 });
  const strongest = Math.max(...[1, 2, 3, 4].map((harmonic) => amplitudeAt(source, harmonic * f0, 0.1, 1.1)));
  // Where harmonics would land if the output, or either of the faster rates before it, folded them back.
  for (const rate of [16_000, 32_000, 128_000]) {
    for (const belowRate of [1000, 3000, 7000]) {
      const alias = rate - Math.ceil((rate - belowRate) / f0) * f0;
      if (Math.abs(alias / f0 - Math.round(alias / f0)) * f0 < 8) continue;
      expect(decibels(amplitudeAt(source, alias, 0.1, 1.1) / strongest)).toBeLessThan(limitDb);
    }
  }
});

test("each closure is where the source is lowest, between samples too", () => {
  const options = { shape: { ra: 0.01, rk: 0.3, rg: 1.2 }, f0: 93, jitter: 3, shimmer: 10, seconds: 0.3 };
  const { source, cycles } = synthesizeVowel({ ...options, rate: 192_000 });
  expect(cycles.times).toEqual(synthesizeVowel(options).cycles.times);
  for (const [cycle, time] of cycles.times.entries()) {
    const first = Math.round((time - 0.002) * source.rate);
    const around = source.samples.subarray(first, first + 0.003 * source.rate);
    const lowest = Math.min(...around);
    expect(Math.abs((first + around.indexOf(lowest)) / source.rate - time)).toBeLessThan(15e-6);
    expect(-lowest / cycles.ee[cycle]).toBeCloseTo(1, 1);
  }
});

test("jitter, shimmer and aspiration come out as asked", () => {
  const { cycles, source, noise } = synthesizeVowel({ f0: 400, jitter: 2, shimmer: 6, aspirationDb: -17, seconds: 4 });
  const intervals = cycles.times.slice(1).map((time, index) => time - cycles.times[index]);
  expect(localPerturbation(intervals)).toBeCloseTo(2, 0.5);
  expect(localPerturbation(cycles.ee.slice(20, -20))).toBeCloseTo(6, 0);
  expect(decibels(rms(noise.samples) / rms(source.samples))).toBeCloseTo(-17, 0);
});

test("the aspiration is stronger while the glottis is open", () => {
  const { cycles, noise } = synthesizeVowel({ f0: 100, shape: 1 });
  const level = (lag) =>
    rms([...cycles.times].flatMap((time) => [...noise.samples.slice(16_000 * (time + lag)).subarray(0, 16)]));
  expect(level(-0.002) / level(0.002)).toBeGreaterThan(2);
});

test("doubling adds a subharmonic, and creak is slow and irregular", () => {
  const subharmonic = (doubling) => {
    const { source } = synthesizeVowel({ ...CLEAN, f0: 200, doubling });
    return decibels(amplitudeAt(source, 100) / amplitudeAt(source, 200));
  };
  expect(subharmonic(0)).toBeLessThan(-70);
  expect(subharmonic(0.5)).toBeGreaterThan(-25);
  const { cycles, f0 } = synthesizeVowel({ creak: 1, seconds: 2 });
  expect(median(cycles.f0)).toBeLessThan(55);
  expect(median(f0.values) / median(cycles.f0)).toBeCloseTo(1, 1);
  expect(localPerturbation(cycles.periods)).toBeGreaterThan(7);
});

test("vibrato swings the cycles and the f0 track alike", () => {
  const { cycles, f0 } = synthesizeVowel({ ...CLEAN, f0: 880, vibrato: { rateHz: 5, semitones: 1 } });
  expect(Math.max(...cycles.f0)).toBeCloseTo(880 * 2 ** (1 / 12), 0);
  expect(f0.values[15]).toBeCloseTo(880 / 2 ** (1 / 12), 1);
});

test("tension lowers NAQ and H1–H2 all along its scale, and neither depends on pitch", () => {
  const truths = (f0) =>
    [-1.25, -1, -0.5, 0, 0.5, 1, 1.5].map((quality) => {
      const { cycles } = synthesizeVowel({ quality, f0, seconds: 0.1 });
      return { naq: cycles.naq[1], h1h2: cycles.h1h2[1] };
    });
  const low = truths(110);
  for (const [step, { naq, h1h2 }] of truths(440).entries()) {
    expect(naq).toBeCloseTo(low[step].naq, 5);
    expect(naq).toBeLessThan(low[step - 1]?.naq ?? 1);
    expect(h1h2).toBeLessThan(low[step - 1]?.h1h2 ?? 30);
  }
});
