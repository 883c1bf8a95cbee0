import { describeError } from "@vq/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findTier, readTextGrid, type TextGrid, writeTextGrid } from "../src/index.ts";
import { faultOf, fixture, utf8 } from "./files.ts";

/** What fixtures/make.praat made. */
const gridWith = (label: string): TextGrid => ({
  start: 0,
  end: 1.5,
  tiers: [
    {
      kind: "interval",
      name: "words",
      intervals: [
        { start: 0, end: 0.00001, label: "" },
        { start: 0.00001, end: 0.75, label: 'café "x" ! 12 [3]\ntext = "two"' },
        { start: 0.75, end: 1.5, label },
      ],
    },
    { kind: "point", name: "bells", points: [{ time: 0.3, label: "<exists>" }] },
  ],
});
const grid = gridWith("ʔa̤ː 𝼆");
const long = new TextDecoder().decode(fixture("utf8.TextGrid"));
const read = (text: string) => readTextGrid(utf8(text), "a.TextGrid");

test.each(["utf8", "utf8-short", "utf16", "utf16-short", "latin1"])("reads Praat's %s", (name) => {
  expect(readTextGrid(fixture(`${name}.TextGrid`), name)).toEqual(name === "latin1" ? gridWith("") : grid);
});

test.each([
  ["CRLF and a byte order mark", `\ufeff${long.replaceAll("\n", "\r\n")}`],
  ["comments", long.replace("item []:", 'item []: ! 3 "tiers"')],
  ["no spaces", long.replaceAll(/(xmin|xmax|size) = /g, "$1=")],
  ["decimal commas", long.replaceAll("0.75", "0,75")],
  ["the old short header", long.replace('"ooTextFile"', '"ooTextFile short"')],
])("reads a grid with %s", (_, text) => {
  expect(read(text)).toEqual(grid);
});

test("writes what Praat writes", () => {
  expect(writeTextGrid(grid)).toBe(long.replaceAll("1e-05", "0.00001"));
});

test("fills gaps and refuses overlaps", async () => {
  const write = (...intervals: [number, number, string][]) =>
    writeTextGrid({
      start: 0,
      end: 1,
      tiers: [
        { kind: "interval", name: "v", intervals: intervals.map(([start, end, label]) => ({ start, end, label })) },
      ],
    });
  expect(write([0.3, 0.5, "b"], [0.1, 0.1 + 0.2, "a"], [0.9, 1.01, "c"])).toBe(
    write([0, 0.1, ""], [0.1, 0.1 + 0.2, "a"], [0.1 + 0.2, 0.5, "b"], [0.5, 0.9, ""], [0.9, 1, "c"]),
  );
  expect(read(write()).tiers[0]).toMatchObject({ intervals: [{ start: 0, end: 1, label: "" }] });
  expect((await faultOf(() => write([0, 0.5, "a"], [0.4, 1, "b"]))).message).toMatch(/overlap at 0.4 s/);
});

test("any label comes back", () => {
  const labels = fc.string({
    unit: fc.oneof(fc.constantFrom(...'"\n!<[ 1'), fc.string({ unit: "grapheme", maxLength: 1 })),
  });
  fc.assert(fc.property(labels, (label) => void expect(read(writeTextGrid(gridWith(label)))).toEqual(gridWith(label))));
});

test("finds a tier by name or number", async () => {
  expect(["Words ", "2"].map((name) => findTier(grid, name).name)).toEqual(["words", "bells"]);
  expect((await faultOf(() => findTier(grid, "word"))).message).toMatch(/Did you mean "words"/);
  const twins = { ...grid, tiers: [grid.tiers[0], grid.tiers[0]] };
  expect((await faultOf(() => findTier(twins, "words"))).message).toMatch(/tiers 1 and 2/);
});

test.each([
  [/Save as text file/, fixture("binary.TextGrid")],
  [/not a TextGrid/, utf8(long.replace('"TextGrid"', '"Pitch"'))],
  [/ends where/, utf8(long.slice(0, long.indexOf("points [1]")))],
  [/:22 .*lone quote/, utf8(long.replace('""x""', '"x"'))],
  [/:26 .*before its start/, utf8(long.replace("xmin = 0.75", "xmin = 2"))],
  [/size given for the tier/, utf8(long.replace("size = 3", "size = 2"))],
  [/more follows/, utf8(long.replace("size = 2", "size = 1"))],
  [/over 5,000,000 items/, utf8(long.replace("size = 3", "size = 4000000000"))],
  [/over 1,000 tiers/, utf8(long.replace("size = 2", "size = 4000000000"))],
])("refuses with %s", async (message, bytes) => {
  expect(describeError(await faultOf(() => readTextGrid(bytes, "a.TextGrid")))).toMatch(message);
});
