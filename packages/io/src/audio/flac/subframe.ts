import type { BitReader } from "./bit-reader.ts";

/** The polynomial predictors of order 0 to 4, latest sample first. */
const FIXED_PREDICTORS = [[], [1], [2, -1], [3, -3, 1], [4, -6, 4, -1]];
const LONGEST_BLOCK = 65_536;

let residualSpace: Int32Array | undefined;

/**
 * Decodes one channel of a frame (RFC 9639, section 9.2). Throws a RangeError if it is malformed. Samples are doubles,
 * which hold every sum of a 32-bit stream exactly.
 */
export function readSubframe(bits: BitReader, depth: number, out: Float64Array): void {
  const type = bits.unsigned(7);
  const wastedBits = bits.unsigned(1) ? bits.unary() + 1 : 0;
  const width = depth - wastedBits;
  if (width < 1) throw new RangeError("no bits are left for the samples");

  if (type === 0) out.fill(bits.signed(width));
  else if (type === 1) readPlain(bits, width, out);
  else if (type >= 8 && type <= 12) {
    readPlain(bits, width, out.subarray(0, type - 8));
    restore(bits, Float64Array.from(FIXED_PREDICTORS[type - 8]), out);
  } else if (type >= 32 && type < 64) {
    const weights = new Float64Array(type - 31);
    readPlain(bits, width, out.subarray(0, weights.length));
    const precision = bits.unsigned(4) + 1;
    const scale = 2 ** -bits.signed(5);
    for (let lag = 0; lag < weights.length; lag++) weights[lag] = bits.signed(precision) * scale;
    restore(bits, weights, out);
  } else throw new RangeError("reserved subframe type");

  const gain = 2 ** wastedBits;
  if (gain > 1) for (let index = 0; index < out.length; index++) out[index] *= gain;
}

function readPlain(bits: BitReader, width: number, out: Float64Array | Int32Array): void {
  for (let index = 0; index < out.length; index++) out[index] = width === 0 ? 0 : bits.signed(width);
}

function restore(bits: BitReader, weights: Float64Array, out: Float64Array): void {
  predict(weights, readResidual(bits, weights.length, out.length), out);
}

/** x[n] = e[n] + ⌊Σ w[k] x[n − 1 − k]⌋. The latest sample is added last, so the rest need not wait for it. */
function predict(weights: Float64Array, residual: Int32Array, out: Float64Array): void {
  const order = weights.length;
  for (let index = order; index < out.length; index++) {
    let sum = 0;
    for (let lag = order - 1; lag >= 0; lag--) sum += weights[lag] * out[index - 1 - lag];
    out[index] = residual[index] + Math.floor(sum);
  }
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
