import fc from "fast-check";
import { expect, test } from "vitest";
import { createTableWriter, formatTable, readTable, tableFormatOf } from "../src/index.ts";
import { utf8 } from "./files.ts";

const columns = ["file", { name: "time", time: true }, "value"];
const rows = [
  ["=cmd.wav", 3599.1234564, -0.123456789],
  ['a "b", c', 0.01, Number.NaN],
  ["-ʔ", undefined, 1_234_567.8],
];

test("CSV and TSV keep text as text and numbers as numbers", () => {
  const text = `\ufefffile|time|value\n'=cmd.wav|3599.123456|-0.123457\n"a ""b"", c"|0.01|\n'-ʔ||1234568\n`;
  expect(formatTable("csv", columns, rows)).toBe(text.replaceAll("|", ","));
  expect(formatTable("tsv", columns, rows)).toBe(text.replaceAll("|", "\t"));
});

test("JSON has null for what is missing, and no guards", () => {
  expect(JSON.parse(formatTable("json", columns, rows))).toEqual([
    { file: "=cmd.wav", time: 3599.123456, value: -0.123457 },
    { file: 'a "b", c', time: 0.01, value: null },
    { file: "-ʔ", time: null, value: 1_234_568 },
  ]);
  expect(JSON.parse(formatTable("json", columns, []))).toEqual([]);
});

test("the byte order mark is there unless it is known to be needless", () => {
  expect(createTableWriter("csv", ["a"]).header).toBe("\ufeffa\n");
  expect(createTableWriter("csv", ["a"], { byteOrderMark: false }).header).toBe("a\n");
  expect(formatTable("csv", ["a"], [[1], [null]])).toBe('a\n1\n""\n');
});

test("the extension names the format", () => {
  expect(["a.CSV", "b.tsv", "c.json", "d.xlsx"].map(tableFormatOf)).toEqual(["csv", "tsv", "json", undefined]);
});

test.each(["csv", "json"] as const)("%s by columns equals %s by rows", (format) => {
  const [times, values] = [Float64Array.of(0, 0.01, 0.02), Float32Array.of(0.1, Number.NaN, 99.999999)];
  const writer = createTableWriter(format, columns, { byteOrderMark: false });
  const source = ["a.wav", times, values];
  const text = writer.header + writer.rows(source, 0, 2) + writer.rows(source, 2, 3) + writer.footer;
  expect(text).toBe(
    formatTable(format, columns, [
      ["a.wav", 0, 0.1],
      ["a.wav", 0.01, null],
      ["a.wav", 0.02, 100],
    ]),
  );
});

test("numbers keep six digits, and times a microsecond", () => {
  const finite = fc.double({ noNaN: true, min: -1e300, max: 1e300 });
  const usual = fc.tuple(fc.integer(), fc.integer({ min: -15, max: 1 })).map(([digits, power]) => digits * 10 ** power);
  fc.assert(
    fc.property(fc.oneof(finite, usual), (number) => {
      const [{ time, value }] = JSON.parse(formatTable("json", columns, [["", number, number]]));
      expect(Math.abs(value - number)).toBeLessThanOrEqual(5.001e-6 * Math.abs(number));
      expect(Math.abs(time - number)).toBeLessThanOrEqual(5e-7 + 1e-15 * Math.abs(number));
    }),
    { numRuns: 2000 },
  );
});

test("any text reads back as it was, and never starts a formula", async () => {
  const unit = fc.constantFrom(..."=+-@'\",;\t\n |aé1ʔ");
  const texts = fc.array(
    fc.string({ unit, minLength: 1 }).filter((text) => text === text.trim()),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom("csv", "tsv"), async (labels, format) => {
      const text = formatTable(
        format,
        ["label", "n"],
        labels.map((label) => [label, 1]),
      );
      const sheet = await readTable(utf8(text), { file: "t" });
      expect(sheet.rows.map(({ cells }) => cells[0])).toEqual(labels);
      for (const label of labels) expect(createTableWriter(format, ["a"]).row([label])).not.toMatch(/^"?[=+\-@]/);
    }),
    { numRuns: 300 },
  );
});
