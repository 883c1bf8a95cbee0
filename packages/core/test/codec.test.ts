import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../src/index.ts";

test("any plain data comes back exactly", () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      // JSON has no −0, which matters to no computation of vq's.
      fc.double().map((value) => value + 0),
      fc.constantFrom(Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, null, true),
      fc.string({ unit: "binary" }),
      fc.oneof(
        fc.float32Array(),
        fc.float64Array(),
        fc.int8Array(),
        fc.int16Array(),
        fc.int32Array(),
        fc.uint8Array(),
        fc.uint16Array(),
        fc.uint32Array(),
      ),
      fc.array(tie("data"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom("a", "$b", "$constructor", "length"), tie("data"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(data, (value) => void expect(decode(encode(value))).toStrictEqual(value)),
    { numRuns: 300 },
  );
});

test("the stored form is fixed, and a view is saved without the rest of its buffer", () => {
  const text = '{"a":{"$Float32Array":"AACAPw=="},"b":{"$number":"-Infinity"}}';
  expect(encode({ a: Float32Array.of(7, 1, 7).subarray(1, 2), b: Number.NEGATIVE_INFINITY })).toBe(text);
});

test.each([new Map(), new Set(), () => 1, new BigInt64Array(1), new ArrayBuffer(1)])(
  "%o is refused, not lost",
  (value) => {
    expect(() => encode({ value })).toThrow(TypeError);
  },
);

test.each(['{"a":', '{"$Float64Array":"AACAPw=="}', '{"$Uint8Array":"AAC"}'])(
  "the damaged text %s is refused",
  (text) => {
    expect(() => decode(text)).toThrow();
  },
);
