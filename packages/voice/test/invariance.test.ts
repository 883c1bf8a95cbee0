import { createRandom } from "@vq/core";
import { randomSpeaker, synthesizeVowel, VOWELS } from "@vq/synth";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "../src/index.ts";

const measures = ["phonation", "scherer2013"];

function vowelOf(seed) {
  const random = createRandom(seed);
  const options = { speaker: randomSpeaker(random), vowel: random.pick(VOWELS), quality: random.uniform(-1, 1) };
  return synthesizeVowel({ ...options, seconds: 0.4, seed }).audio;
}

test("EE follows the gain, and the other features ignore gain and polarity", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: -30, max: 12 }),
      fc.constantFrom(1, -1),
      async (seed, gainDb, sign) => {
        const { samples, rate } = vowelOf(seed);
        const gain = 10 ** (gainDb / 20);
        const before = await analyze({ samples, rate }, { measures });
        const after = await analyze({ samples: samples.map((sample) => sign * gain * sample), rate }, { measures });
        expect(before.problem).toBeUndefined();
        for (const [name, value] of Object.entries(before.values)) {
          const found = name.startsWith("ee") ? after.values[name] / gain : after.values[name];
          expect(Math.abs(found - value), name).toBeLessThan(0.01 * Math.abs(value) + 1e-4);
        }
      },
    ),
    { numRuns: 20 },
  );
});
