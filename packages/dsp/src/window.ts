/** Longer windows are rare, and are not worth their memory. */
const LONGEST_KEPT = 2048;

/** A family of windows `Σ (−1)ᵏ·aₖ·cos(2πk·x)`, sampled at the middle of each of `length` equal steps of x. */
function cosineWindow(...weights: readonly number[]): (length: number) => Float32Array {
  const kept: Float32Array[] = [];
  return (length) => {
    if (kept[length]) return kept[length];
    const window = new Float32Array(length);
    for (let index = 0; 2 * index < length; index++) {
      const angle = (2 * Math.PI * (index + 0.5)) / length;
      let value = weights[0];
      for (let order = 1; order < weights.length; order++)
        value += (order % 2 ? -1 : 1) * weights[order] * Math.cos(order * angle);
      window[index] = value;
      window[length - 1 - index] = value;
    }
    if (length <= LONGEST_KEPT) kept[length] = window;
    return window;
  };
}

/** A Hann window, centred on (length − 1)/2. The array is shared: do not change it. */
export const hann: (length: number) => Float32Array = cosineWindow(0.5, 0.5);

/** A Hamming window, centred on (length − 1)/2. The array is shared: do not change it. */
export const hamming: (length: number) => Float32Array = cosineWindow(0.54, 0.46);

/** A Blackman–Harris window, whose side lobes are 92 dB down. The array is shared: do not change it. */
export const blackmanHarris: (length: number) => Float32Array = cosineWindow(0.35875, 0.48829, 0.14128, 0.01168);
