import { createRandom, median } from "@vq/core";
import { resample, roughSource, trackPitch } from "@vq/dsp";
import { expect, test } from "vitest";
import {
  findClosures,
  inverseFilter,
  lfDerivative,
  normalizedAmplitudeQuotients,
  shapeOfRd,
  solveLf,
} from "../src/index.ts";

const RATE = 48_000;
const PERIOD = 400;

function vowel() {
  const pulse = solveLf(shapeOfRd(1));
  const samples = new Float64Array(RATE / 2).map((_, index) => 0.2 * lfDerivative(pulse, (index % PERIOD) / PERIOD));
  for (const frequency of [700, 1200, 2600, 3500, 4500]) {
    const radius = Math.exp((-Math.PI * (50 + frequency / 25)) / RATE);
    const [first, second] = [2 * radius * Math.cos((2 * Math.PI * frequency) / RATE), -(radius ** 2)];
    for (let at = 0; at < samples.length; at++) {
      samples[at] =
        (1 - first - second) * samples[at] + first * (samples[at - 1] ?? 0) + second * (samples[at - 2] ?? 0);
    }
  }
  const random = createRandom("vowel");
  return { samples: Float32Array.from(samples, (sample) => sample + random.normal(0, 1e-4)), rate: RATE };
}

function naqAt(rate) {
  const speech = resample(vowel(), rate);
  const pulses = findClosures(roughSource(speech), trackPitch(speech));
  return median(normalizedAmplitudeQuotients(inverseFilter(speech, pulses), pulses));
}

test.each([8000, 44_100])("inverse filtering at %i Hz gives the NAQ that it gives at 16 kHz", (rate) => {
  expect(naqAt(rate)).toBeCloseTo(naqAt(16_000), 2);
});
