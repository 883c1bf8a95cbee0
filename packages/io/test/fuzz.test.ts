import { readdirSync } from "node:fs";
import { isVqError } from "@vq/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesSource, numberColumn, openAudio, readChannels, readTable, readTextGrid } from "../src/index.ts";
import { fixture, join, utf8 } from "./files.ts";

/** Raise it for a longer search. */
const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** Real files with bytes changed, mostly in the header, and a part cut out; and bytes of no format at all. */
function corruptions(files: Uint8Array[]) {
  const place = fc.oneof(fc.nat(90), fc.nat(10_000));
  const byte = fc.oneof(fc.constantFrom(0, 1, 127, 128, 255, ...utf8('",;\n9-')), fc.nat(255));
  const edits = fc.array(fc.tuple(place, byte, fc.integer({ min: 1, max: 4 })), { maxLength: 4 });
  const changed = fc.tuple(fc.nat(files.length - 1), edits, fc.option(fc.tuple(place, place), { freq: 2 }));
  return fc.oneof(
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 200 }) },
    {
      weight: 20,
      arbitrary: fc.noBias(changed).map(([file, changes, cut]) => {
        const bytes = files[file].slice();
        for (const [at, value, count] of changes) bytes.fill(value, at % bytes.length, (at % bytes.length) + count);
        return cut ? join(bytes.subarray(0, cut[0]), bytes.subarray(cut[0] + cut[1])) : bytes;
      }),
    },
  );
}

async function fuzz(files: Uint8Array[], runs: number, parse: (bytes: Uint8Array) => unknown) {
  const outcomes = new Set<string>();
  const property = fc.asyncProperty(corruptions(files), async (bytes) => {
    try {
      await parse(bytes);
      outcomes.add("read");
    } catch (error) {
      if (!isVqError(error)) throw error;
      outcomes.add(error.code);
    }
  });
  await fc.assert(property, { numRuns: runs * SCALE });
  expect(outcomes).toEqual(new Set(["read", "input"]));
}

const recordings = readdirSync(new URL("fixtures/audio", import.meta.url));

test.each([
  ["uncompressed audio", /\.(wav|aif.|sph|nsp)$/, 2000],
  ["FLAC", /\.flac$/, 400],
  ["lossy audio", /\.(mp3|ogg)$/, 60],
])("any bytes near %s give samples or a vq error", async (_, pattern, runs) => {
  const files = recordings.filter((name) => pattern.test(name)).map((name) => fixture(`audio/${name}`));
  await fuzz(files, runs, async (bytes) => {
    const source = bytesSource(bytes);
    const audio = await openAudio({
      size: source.size,
      read: (start, end) =>
        start >= 0 && start <= end && end <= source.size ? source.read(start, end) : expect.fail(),
    });
    const channels = await readChannels(audio);
    expect(channels.length).toBe(audio.channelCount);
  });
});

test.each([
  ["CSV", [utf8('Title\nfile;n;"a ""b"""\r\né;1,5;x\n\nb;2;"y\nz"\n'), utf8("sep=,\na,b\n1.234,2\n")], 1000],
  ["xlsx", [fixture("study.xlsx")], 100],
])("any bytes near %s give a table or a vq error", async (_, files, runs) => {
  await fuzz(files, runs, async (bytes) => {
    const sheet = await readTable(bytes, { file: "t", expect: ["file"] });
    for (const { cells } of sheet.rows) expect(cells.length).toBe(sheet.columns.length);
    for (const column of sheet.columns.keys()) numberColumn(sheet, column, { faults: [] });
  });
});

test("any bytes near a TextGrid give a grid or a vq error", async () => {
  const files = ["utf8", "utf8-short", "utf16", "latin1"].map((name) => fixture(`${name}.TextGrid`));
  await fuzz(files, 2000, (bytes) => readTextGrid(bytes, "a"));
});
