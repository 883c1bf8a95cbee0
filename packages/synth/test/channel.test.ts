import { concatenate } from "@vq/core";
import { checkStage } from "@vq/core/conformance";
import { stages as dspStages } from "@vq/dsp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { convolveLong } from "../src/channel/long-convolution.ts";
import { addNoise, addReverb, applyChannel, speechLevel, stages, telephoneBand } from "../src/index.ts";
import { amplitudeAt, decibels, rms, tone } from "./spectrum.ts";

const rate = 16_000;
const catalog = { stages: [...dspStages, ...stages], sets: {} };
const gainDb = (filter, hz) => decibels(amplitudeAt(filter(tone(hz, 0.5)), hz, 0.2, 0.4));

test.each(stages)("$name conforms", async (stage) => {
  expect(await checkStage(stage, { catalog })).toEqual([]);
});

test("pink noise is the same in blocks too", async () => {
  expect(await checkStage(stages[0], { catalog, with: { color: "pink", snrDb: 0 } })).toEqual([]);
});

test.each(["white", "pink"])("%s noise has its ratio to the speech, however long the pauses", (color) => {
  const padded = { samples: concatenate([tone(200, 1).samples, new Float32Array(5 * rate)]), rate };
  const noise = addNoise(padded, { snrDb: 10, color }).samples.subarray(rate);
  expect(decibels(Math.SQRT1_2 / rms(noise))).toBeCloseTo(10, 0);
});

test("an offset is not taken for speech", () => {
  const shifted = { samples: tone(200, 1).samples.map((sample) => 0.01 * sample + 0.3), rate };
  expect(speechLevel(shifted)).toBeCloseTo(0.01 * Math.SQRT1_2, 4);
});

test("white noise is flat, and pink noise falls by 3 dB an octave", () => {
  const fall = (color) => {
    const noise = addNoise({ samples: new Float32Array(4 * rate), rate }, { color, snrDb: 0 }, 1);
    const [low, high] = [400, 3200].map((hz) =>
      rms(telephoneBand(noise, { lowHz: hz - 150, highHz: hz + 150 }).samples),
    );
    return decibels(low / high);
  };
  expect(Math.abs(fall("white"))).toBeLessThan(0.7);
  expect(Math.abs(fall("pink") - 9)).toBeLessThan(1);
});

test("a room has its reverberation time and its share of direct sound", () => {
  const { samples } = addReverb({ samples: new Float32Array(rate).fill(1, 0, 1), rate }, { rt60: 0.8, directDb: 7 });
  expect(samples[0]).toBeCloseTo(1, 4);
  expect(decibels(rms(samples.subarray(1)) * Math.sqrt(rate))).toBeCloseTo(-7, 1);
  const fall = decibels(rms(samples.subarray(1600, 3200)) / rms(samples.subarray(8000, 9600)));
  expect(Math.abs(fall - 30)).toBeLessThan(1);
});

test("long convolution is the naive one at any length", () => {
  const values = (minLength, maxLength) =>
    fc.array(fc.integer({ min: -9, max: 9 }), { minLength, maxLength, size: "max" });
  fc.assert(
    fc.property(values(1, 40), values(0, 400), (taps, samples) => {
      const found = convolveLong(Float64Array.from(taps), Float32Array.from(samples));
      const expected = samples.map((_, at) => taps.reduce((sum, tap, lag) => sum + tap * (samples[at - lag] ?? 0), 0));
      expect(Array.from(found, (value) => Math.round(value) + 0)).toEqual(expected);
    }),
  );
});

test("the telephone band passes 300 to 3,400 Hz with no delay", () => {
  for (const hz of [100, 3700, 6000]) expect(gainDb(telephoneBand, hz)).toBeLessThan(-50);
  for (const hz of [300, 3400]) expect(gainDb(telephoneBand, hz)).toBeCloseTo(-6, 0);
  expect(telephoneBand(tone(1000, 0.5)).samples[4003]).toBeCloseTo(tone(1000, 0.5).samples[4003], 3);
});

test.each([
  [{ lowCutHz: 100 }, 100, -3],
  [{ lowCutHz: 100 }, 50, -12.3],
  [{ lowCutHz: 100 }, 2000, 0],
  [{ bassDb: 6 }, 20, 6],
  [{ bassDb: 6 }, 3000, 0],
  [{ trebleDb: -4 }, 100, 0],
  [{ trebleDb: -4 }, 2500, -2],
  [{ presence: { frequencyHz: 4000, gainDb: 4 } }, 4000, 4],
  [{ passband: 0.5 }, 4000, -6],
  [{ gainDb: -20 }, 500, -20],
])("%j at %d Hz has a gain of %d dB", (channel, hz, expected) => {
  expect(Math.abs(gainDb((signal) => applyChannel(signal, channel), hz) - expected)).toBeLessThan(0.7);
});

test("a channel can reverse the polarity", () => {
  expect(applyChannel(tone(1000, 0.1), { inverted: true }).samples[4]).toBe(-1);
});
