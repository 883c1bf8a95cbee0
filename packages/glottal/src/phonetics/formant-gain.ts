/** Hawks & Miller's (1995) polynomials for a man's bandwidth, in rising powers of the formant's frequency. */
const BELOW_500_HZ = [165.327516, -6.73636734e-1, 1.80874446e-3, -4.52201682e-6, 7.49514e-9, -4.70219241e-12];
const FROM_500_HZ = [15.8146139, 8.10159009e-2, -9.79728215e-5, 5.28725064e-8, -1.07099364e-11, 7.91528509e-16];

/** The bandwidth that a formant usually has in a voice of this pitch. Measured bandwidths are too noisy to correct with. */
export function usualBandwidthHz(formantHz: number, f0Hz: number): number {
  const terms = formantHz < 500 ? BELOW_500_HZ : FROM_500_HZ;
  return (1 + (0.25 * (f0Hz - 132)) / 88) * terms.reduceRight((sum, term) => sum * formantHz + term);
}

/**
 * Gives the factor by which a formant raises the power at ω, in radians a sample (Iseli & Alwan 2004):
 * `D(ωF)² / (D(ωF + ω)·D(ωF − ω))`, with `D(x) = 1 − 2r·cos x + r²` and `r = exp(−π·B/fs)`.
 */
export function formantGain(formantHz: number, bandwidthHz: number, rate: number): (omega: number) => number {
  const radius = Math.exp((-Math.PI * bandwidthHz) / rate);
  const centre = (2 * Math.PI * formantHz) / rate;
  const distance = (angle: number): number => 1 - 2 * radius * Math.cos(angle) + radius * radius;
  const atZero = distance(centre) ** 2;
  return (omega) => atZero / (distance(centre + omega) * distance(centre - omega));
}
