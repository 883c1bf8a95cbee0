/** x[n] = e[n] + ⌊Σ weights[k] x[n − 1 − k] / 2^shift⌋, where e is the residual. */
export interface Predictor {
  readonly weights: readonly number[];
  readonly shift: number;
  /** Bits per sample. */
  readonly width: number;
}

/** The highest order that encoders use at their standard settings. */
const USUAL_ORDER = 12;

/** Fills `out` after its first samples, of which there is one for each weight. */
export function predict(predictor: Predictor, residual: Int32Array, out: Float64Array): void {
  const { weights, width } = predictor;
  const largestSum = 2 ** (width - 1) * weights.reduce((sum, weight) => sum + Math.abs(weight), 1);
  if (weights.length <= USUAL_ORDER && largestSum < 2 ** 31) predictInIntegers(predictor, residual, out);
  else predictInDoubles(predictor, residual, out);
}

/** Doubles hold every sum of a 32-bit stream exactly. The latest sample is added last, so the rest need not wait. */
function predictInDoubles({ weights, shift }: Predictor, residual: Int32Array, out: Float64Array): void {
  const scaled = Float64Array.from(weights, (weight) => weight / 2 ** shift);
  for (let index = scaled.length; index < out.length; index++) {
    let sum = 0;
    for (let lag = scaled.length - 1; lag >= 0; lag--) sum += scaled[lag] * out[index - 1 - lag];
    out[index] = residual[index] + Math.floor(sum);
  }
}

/** The same with the sum written out, which is quicker. It serves 16-bit audio, and overwrites the residual. */
function predictInIntegers({ weights, shift }: Predictor, x: Int32Array, out: Float64Array): void {
  const head = Math.min(USUAL_ORDER, out.length);
  predictInDoubles({ weights, shift, width: 32 }, x, out.subarray(0, head));
  x.set(out.subarray(0, head));
  const w = new Int32Array(USUAL_ORDER);
  w.set(weights);
  const [w1, w2, w3, w4, w5, w6, w7, w8, w9, w10, w11, w12] = w;
  const { imul } = Math;
  const isLong = weights.length > 8;
  for (let n = head; n < out.length; n++) {
    const far = isLong ? imul(w12, x[n - 12]) + imul(w11, x[n - 11]) + imul(w10, x[n - 10]) + imul(w9, x[n - 9]) : 0;
    const middle = imul(w8, x[n - 8]) + imul(w7, x[n - 7]) + imul(w6, x[n - 6]) + imul(w5, x[n - 5]);
    const near = imul(w4, x[n - 4]) + imul(w3, x[n - 3]) + imul(w2, x[n - 2]) + imul(w1, x[n - 1]);
    const sample = (x[n] + (((far | 0) + middle + near) >> shift)) | 0;
    x[n] = sample;
    out[n] = sample;
  }
}
