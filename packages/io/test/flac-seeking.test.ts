import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesSource, openAudio } from "../src/index.ts";
import { join } from "./files.ts";

const bits = (value: number, width: number) => BigInt.asUintN(width, BigInt(value)).toString(2).padStart(width, "0");
const pack = (text: string) =>
  Uint8Array.from(text.match(/.{1,8}/g) ?? [], (byte) => Number.parseInt(byte.padEnd(8, "0"), 2));

function withChecksum(bytes: Uint8Array, polynomial: number, width: number) {
  let rest = 0;
  for (const byte of bytes) {
    rest ^= byte << (width - 8);
    for (let bit = 0; bit < 8; bit++) rest = (rest << 1) ^ (rest >> (width - 1) ? polynomial | (1 << width) : 0);
  }
  return join(bytes, pack(bits(rest, width)));
}

/** What sox and ffmpeg do not write: 32 bits, frames of varying length, and residuals stored plainly (RFC 9639). */
function encode(samples: number[], origin: number) {
  const info = [16, 16, 24, 24, 20, 3, 5, 36].map((width, at) => bits([16, 700, 0, 0, 16_000, 0, 31, 0][at], width));
  const parts = [join("fLaC\x80\0\0\x22", pack(info.join("")), new Uint8Array(16))];
  for (let first = 0; first < samples.length; ) {
    const block = samples.slice(first, first + 100 + (first % 601));
    const number = bits(origin + first, 21).replace(/(...)(.{6})(.{6})(.{6})/, "11110$110$210$310$4");
    const header = withChecksum(join("\xff\xf9\x70\x0e", pack(number + bits(block.length - 1, 16))), 0x07, 8);
    const steps = block.slice(1).map((sample, index) => bits(sample - block[index], 30));
    const body = `00010010${bits(block[0], 32)}0100001111111110${steps.join("")}`;
    parts.push(withChecksum(join(header, pack(body)), 0x8005, 16));
    first += block.length;
  }
  return join(...parts);
}

test("any part of a long FLAC stream can be read, in any order, even if it was cut from a longer one", async () => {
  const samples = Array.from({ length: 50_000 }, (_, n) => Math.round((2 ** 31 - 1) * Math.sin(n / 9.1)) + 0);
  const audio = await openAudio(bytesSource(encode(samples, 70_000)));
  expect(audio.length).toBe(50_000);
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat(50_000)), fc.nat(900), async (first, count) => {
      const expected = Float32Array.from(samples.slice(first, first + count), (sample) => sample / 2 ** 31);
      expect(await audio.read?.(first, count)).toEqual([expected]);
    }),
  );
  expect(audio.warnings).toEqual([]);
});
