/**
 * Fills the upper triangle of `out` with Φ(i, j) = Σ x[n − i]·x[n − j] over first ≤ n < end, for lags up to the order,
 * which is the matrix's side less one. `first` is above the order. Only the top row is summed: along a diagonal, each
 * value gains one product at the start and loses one at the end.
 */
export function covariance(samples: Float32Array, first: number, end: number, out: Float64Array): Float64Array {
  const side = Math.sqrt(out.length) | 0;
  for (let lag = 0; lag < side; lag += 2) {
    let even = 0;
    let odd = 0;
    for (let index = first; index < end; index++) {
      even += samples[index] * samples[index - lag];
      odd += samples[index] * samples[index - lag - 1];
    }
    out[lag] = even;
    if (lag + 1 < side) out[lag + 1] = odd;
  }
  for (let row = 1; row < side; row++) {
    const gained = samples[first - row];
    const lost = samples[end - row];
    for (let column = row; column < side; column++) {
      out[row * side + column] =
        out[(row - 1) * side + column - 1] + gained * samples[first - column] - lost * samples[end - column];
    }
  }
  return out;
}
