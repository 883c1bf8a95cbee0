import { createRandom, frameCount } from "@vq/core";
import { isPlausible } from "@vq/glottal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomChannel, randomSpeaker, synthesizeSentence, synthesizeVowel, VOWELS } from "../src/index.ts";
import { amplitudeAt, decibels } from "./spectrum.ts";

/** The vocal tract's gain in dB at a multiple of 25 Hz. */
function tractOf(options) {
  const voice = synthesizeVowel({ f0: 25, jitter: 0, shimmer: 0, aspirationDb: -200, seconds: 0.5, ...options });
  const gainAt = (hz) => decibels(amplitudeAt(voice.audio, hz, 0.2, 0.36) / amplitudeAt(voice.source, hz, 0.2, 0.36));
  return { gainAt, formants: voice.formants.map(({ values }) => values[25]) };
}

test.each(VOWELS)("the tract of %s peaks at the formants that it reports", (vowel) => {
  for (const speaker of ["man", "child"]) {
    const { gainAt, formants } = tractOf({ vowel, speaker });
    for (const formant of formants.slice(0, 3)) {
      const [below, at, above] = [-100, 0, 100].map((step) => gainAt(25 * Math.round(formant / 25) + step));
      expect(at).toBeGreaterThan(Math.max(below, above));
    }
  }
});

test("the spectrum below 5 kHz hardly depends on the sample rate", () => {
  for (const speaker of ["man", "woman", "child"]) {
    const [usual, high] = [16_000, 44_100].map((rate) => tractOf({ vowel: "e", speaker, rate }));
    for (const hz of [500, 1500, 3000, 5000]) expect(Math.abs(usual.gainAt(hz) - high.gainAt(hz))).toBeLessThan(3);
  }
});

test("formant tuning keeps F1 above a high note", () => {
  const firstFormant = (formantTuning) =>
    synthesizeVowel({ vowel: "i", speaker: "woman", f0: 880, seconds: 0.2, formantTuning }).formants[0].values[10];
  expect(firstFormant(false)).toBeLessThan(400);
  expect(firstFormant(true)).toBeGreaterThan(880);
});

test("any random voice is finite, unclipped, plausible and on the grid", () => {
  const round = (value) => Number(value.toFixed(6));
  const rates = fc.constantFrom(8000, 11_025, 16_000, 44_100);
  fc.assert(
    fc.property(fc.nat(), rates, (seed, rate) => {
      const random = createRandom(seed);
      const options = {
        speaker: randomSpeaker(random),
        channel: randomChannel(random),
        quality: random.uniform(-2, 2),
      };
      const { audio, cycles, f0, formants } = synthesizeSentence({ ...options, text: "nalle", seed, rate });
      expect(audio.samples.every((sample) => Math.abs(sample) < 1)).toBe(true);
      expect(
        cycles.ra.every((ra, at) => isPlausible({ ra: round(ra), rk: round(cycles.rk[at]), rg: round(cycles.rg[at]) })),
      ).toBe(true);
      for (const track of [f0, ...formants]) expect(track.values).toHaveLength(frameCount(audio));
    }),
    { numRuns: 30 },
  );
});

test("the seed decides the voice", () => {
  const audio = (seed) => synthesizeSentence({ seed, seconds: 0.3 }).audio.samples.join();
  expect(audio(7)).toBe(audio(7));
  expect(audio(7)).not.toBe(audio(8));
});

test("a sentence is voiced throughout, follows its text, and can change quality", () => {
  const quality = [
    [0.6, -1],
    [0.8, 1],
  ];
  const { f0, formants, tension, audio } = synthesizeSentence({
    text: "Uu, ii!",
    seconds: 1,
    paddingSeconds: 0.2,
    quality,
  });
  const voiced = Array.from(f0.values, (value) => Number(value > 0)).join("");
  expect(voiced).toMatch(/^0{21}1{97,99}0{20,22}$/);
  expect(audio.samples.subarray(0, 3000).every((sample) => Math.abs(sample) < 1e-9)).toBe(true);
  expect(formants[1].values[40]).toBeLessThan(800);
  expect(formants[1].values[100]).toBeGreaterThan(2100);
  expect(tension.values[40]).toBeLessThan(-0.5);
  expect(tension.values[100]).toBeGreaterThan(0.5);
});

test.each([
  [{ f0: 0 }, "f0 is 0. It must be a number from 20 to 2000."],
  [{ f0: () => Number.NaN }, "f0 is NaN"],
  [{ f0: [] }, "at least one [time, value] point"],
  [{ seconds: 1e9 }, "seconds is 1000000000"],
  [{ rate: 22_050.5 }, "whole number"],
  [{ quality: "brethy" }, 'Did you mean "breathy"?'],
  [{ vowel: "m" }, 'unknown vowel "m"'],
  [{ speaker: "dog" }, "Choose from man, woman, child."],
  [{ shape: { ra: 0.2, rk: 0.6, rg: 0.7 } }, "no voice has the shape"],
  [{ channel: { room: { rt60: -1 } } }, 'option "rt60"'],
  [{ channel: { gainDb: Number.NaN } }, 'option "gainDb"'],
  [{ channel: { lowcutHz: 80 } }, "lowcutHz"],
])("%j is refused with the reason", (options, message) => {
  expect(() => synthesizeVowel(options)).toThrow(message);
});

test("a text with sounds that are not voiced is refused", () => {
  expect(() => synthesizeSentence({ text: "minä sanon" })).toThrow('the "s" in "sanon"');
  expect(() => synthesizeSentence({ text: " ?" })).toThrow("no words");
});

test("a short sentence may lie in long silence", () => {
  const { audio, tension } = synthesizeSentence({ seconds: 0.3, paddingSeconds: 5, quality: "breathy" });
  expect(audio.samples.length).toBe(10.3 * 16_000);
  expect(tension.values[515]).toBeCloseTo(-1, 0);
});

test.each([16_000, 48_000])("a sentence at %i Hz has no click where the nose opens", (rate) => {
  const { samples } = synthesizeSentence({ text: "Leena nauraa aina ilolla", quality: "tense", rate }).audio;
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak / Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length)).toBeLessThan(12);
});
