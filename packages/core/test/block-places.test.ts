import fc from "fast-check";
import { expect, test } from "vitest";
import { blockAt, cutBlocks, placeBlocks } from "../src/extraction/blocks.ts";

test("blocks that are read at their places are those that are cut from a stream", async () => {
  const reach = fc.constantFrom(0, 0.01, 0.35, 1.5);
  const lengths = fc.oneof(fc.nat(700), fc.constantFrom(150, 300, 303, 354));
  await fc.assert(
    fc.asyncProperty(lengths, fc.record({ before: reach, after: reach }), async (length, margin) => {
      const [rate, samples] = [150, new Float32Array(length).map((_, index) => index)];
      const cut = [];
      const chunks = () => [samples.subarray(0, 170), samples.subarray(170)];
      for await (const block of cutBlocks({ rate, chunks }, 1, margin)) cut.push(block);
      const placed = Array.from(placeBlocks({ rate, length }, 1, margin), (place) =>
        blockAt(place, samples.slice(place.firstSample, place.firstSample + place.sampleCount)),
      );
      expect(placed).toEqual(cut);
    }),
  );
});
