import { createRandom } from "@vq/core";
import { closureErrors } from "@vq/corpora";
import { randomSpeaker, synthesizeSentence } from "@vq/synth";
import { expect, test } from "vitest";
import { featureErrors } from "../src/glottal-features.ts";
import { closuresOf } from "../src/measure.ts";

test("NAQ is within 10 % and H1–H2 within 1 dB on synthetic vowels at 80 to 300 Hz", () => {
  const { naq, h1h2 } = featureErrors(() => ({}), 48);
  expect(naq).toBeLessThan(10);
  expect(h1h2).toBeLessThan(1);
});

test("closures are found from a synthetic voice's first cycle to its last, and not in the noise around it", () => {
  const recordings = Array.from({ length: 6 }, (_, seed) => {
    const speaker = randomSpeaker(createRandom("closures", seed));
    const channel = { noise: { snrDb: 35 } };
    const { audio, cycles } = synthesizeSentence({ speaker, seed, channel, text: "minä", paddingSeconds: 0.2 });
    return { speaker: String(seed), found: closuresOf(audio), truth: cycles.times };
  });
  const { identified, stray, onTime } = closureErrors(recordings);
  expect(identified).toBeGreaterThan(0.98);
  expect(stray).toBeLessThan(0.03);
  expect(onTime).toBeGreaterThan(0.95);
});
