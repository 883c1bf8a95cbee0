import { type LfPulse, lfDerivative, lfFlow } from "@vq/glottal";

/** The pulse's peak flow over the negative peak of its derivative, for a period of 1. */
export function trueNaq(pulse: LfPulse): number {
  const { omega, alpha, te } = pulse;
  // In a nearly symmetric pulse the derivative turns before the closure.
  const steepest = Math.min(te, (2 * Math.PI - Math.atan2(omega, alpha)) / omega);
  return lfFlow(pulse, Math.PI / omega) / -lfDerivative(pulse, steepest);
}

/**
 * The amplitude of a harmonic of the flow derivative, for EE = 1. With s = 2πj·harmonic and time counted from te, the
 * Fourier integrals of the two phases are
 *
 *   open:    −((α − s)·sin(ω·te) − ω·cos(ω·te) + ω·exp(−(α − s)·te)) / (sin(ω·te)·((α − s)² + ω²))
 *   return:  −((1 − remnant·exp(s·te)) / (ε + s) − remnant·(1 − exp(s·te)) / s) / (ε·ta)
 */
export function trueHarmonic(pulse: LfPulse, harmonic: number): number {
  const { te, ta, omega, alpha, epsilon, sineAtClosure, remnant } = pulse;
  const angular = 2 * Math.PI * harmonic;
  const cosine = Math.cos(angular * te);
  const sine = Math.sin(angular * te);
  const onset = (omega * Math.exp(-alpha * te)) / sineAtClosure;
  const open = divide(
    [alpha - omega / Math.tan(omega * te) + onset * cosine, onset * sine - angular],
    [alpha * alpha - angular * angular + omega * omega, -2 * alpha * angular],
  );
  const decay = divide([1 - remnant * cosine, -remnant * sine], [epsilon, angular]);
  const level = divide([remnant * (1 - cosine), -remnant * sine], [0, angular]);
  const part = (index: number): number => open[index] + (decay[index] - level[index]) / (epsilon * ta);
  return 2 * Math.hypot(part(0), part(1));
}

type Complex = readonly [real: number, imaginary: number];

function divide([a, b]: Complex, [c, d]: Complex): Complex {
  const size = c * c + d * d;
  return [(a * c + b * d) / size, (b * c - a * d) / size];
}
