import { signalWorkspace } from "./signal-module.ts";

/** The numbers that describe one curve on one piece: a (real, imaginary), b (real, imaginary), c and d. */
export const TERMS_PER_CURVE = 6;

/** A stretch of samples on which each curve is `Re((a + b·n)·zⁿ) + c + d·n`, with n counted from the stretch's start. */
export interface ExponentialPiece {
  length: number;
  /** The parts of z. */
  ratioRe: number;
  ratioIm: number;
  /** {@link TERMS_PER_CURVE} numbers for each curve. */
  readonly terms: Float64Array;
}

/**
 * All that least squares needs to fit a filtered, piecewise exponential model to data. The curves, which are the model
 * and its derivatives, are each correlated with `filter`. `out` then gets the dot products of all of them and the
 * data, as a square matrix with the data last. The pieces add up to data.length + filter.length − 1 samples.
 */
export function curveProducts(
  pieces: readonly ExponentialPiece[],
  filter: Float32Array,
  data: Float32Array,
  out: Float64Array,
): Float64Array {
  const work = signalWorkspace();
  const curves = pieces[0].terms.length / TERMS_PER_CURVE;
  const stride = 4 * (data.length + 16);
  const filterAt = work.put(filter);
  const termsAt = work.reserve(8 * TERMS_PER_CURVE * curves * pieces.length);
  const curveAt = work.reserve(4 * (data.length + filter.length));
  const columnsAt = work.reserve(stride * (curves + 1));
  const outAt = work.reserve(8 * out.length);
  for (let piece = 0; piece < pieces.length; piece++) {
    work.f64.set(pieces[piece].terms, (termsAt >>> 3) + piece * curves * TERMS_PER_CURVE);
  }
  for (let curve = 0; curve < curves; curve++) {
    for (let piece = 0, to = curveAt; piece < pieces.length; piece++) {
      const { length, ratioRe, ratioIm } = pieces[piece];
      work.exports.exponentialColumn(
        termsAt + 8 * TERMS_PER_CURVE * (piece * curves + curve),
        ratioRe,
        ratioIm,
        to,
        length,
      );
      to += 4 * length;
    }
    work.exports.correlate(filterAt, filter.length, curveAt, columnsAt + curve * stride, data.length);
  }
  work.f32.set(data, (columnsAt + curves * stride) >>> 2);
  work.exports.gram(columnsAt, stride, curves + 1, data.length, outAt);
  return work.takeDoubles(outAt, out);
}
