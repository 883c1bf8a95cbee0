import type { BitReader } from "./bit-reader.ts";
import { predict } from "./predictor.ts";

/** The polynomial predictors of order 0 to 4, latest sample first. */
const FIXED_PREDICTORS = [[], [1], [2, -1], [3, -3, 1], [4, -6, 4, -1]];
const LONGEST_BLOCK = 65_536;

let residualSpace: Int32Array | undefined;

/** Decodes one channel of a frame (RFC 9639, section 9.2). Throws a RangeError if it is malformed. */
export function readSubframe(bits: BitReader, depth: number, out: Float64Array): void {
  const type = bits.unsigned(7);
  const wastedBits = bits.unsigned(1) ? bits.unary() + 1 : 0;
  const width = depth - wastedBits;
  if (width < 1) throw new RangeError("no bits are left for the samples");

  if (type === 0) out.fill(bits.signed(width));
  else if (type === 1) readPlain(bits, width, out);
  else if (type >= 8 && type <= 12) {
    readPlain(bits, width, out.subarray(0, type - 8));
    predict({ weights: FIXED_PREDICTORS[type - 8], shift: 0, width }, readResidual(bits, type - 8, out.length), out);
  } else if (type >= 32 && type < 64) {
    const order = type - 31;
    readPlain(bits, width, out.subarray(0, order));
    const precision = bits.unsigned(4) + 1;
    const shift = bits.signed(5);
    if (shift < 0) throw new RangeError("negative shift");
    const weights = Array.from({ length: order }, () => bits.signed(precision));
    predict({ weights, shift, width }, readResidual(bits, order, out.length), out);
  } else throw new RangeError("reserved subframe type");

  const gain = 2 ** wastedBits;
  if (gain > 1) for (let index = 0; index < out.length; index++) out[index] *= gain;
}

function readPlain(bits: BitReader, width: number, out: Float64Array | Int32Array): void {
  for (let index = 0; index < out.length; index++) out[index] = width === 0 ? 0 : bits.signed(width);
}

/** The prediction errors, at the places of their samples. They come in equal partitions, each with its own width. */
function readResidual(bits: BitReader, order: number, length: number): Int32Array {
  const method = bits.unsigned(2);
  const partitionLength = length / (1 << bits.unsigned(4));
  if (method > 1 || !Number.isInteger(partitionLength) || partitionLength < order) throw new RangeError("bad residual");
  const widthBits = 4 + method;
  residualSpace ??= new Int32Array(LONGEST_BLOCK);
  for (let start = 0; start < length; start += partitionLength) {
    const partition = residualSpace.subarray(Math.max(start, order), start + partitionLength);
    const width = bits.unsigned(widthBits);
    if (width === (1 << widthBits) - 1) readPlain(bits, bits.unsigned(5), partition);
    else bits.rice(width, partition);
  }
  return residualSpace;
}
