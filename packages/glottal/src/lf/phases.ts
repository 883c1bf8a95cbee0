import type { LfPulse } from "./model.ts";

/** In each phase the flow is `Re(A·exp(s·t)) + c + d·t`, with t in periods from the closure. These are their places. */
export const A_RE = 0;
export const A_IM = 1;
export const S_RE = 2;
export const S_IM = 3;
export const C = 4;
export const D = 5;
/** The open phase's constants come first, and the return phase's start here. */
export const RETURN = 6;

/** Writes the constants of both phases. The flow is 0 when the cycle ends, and does not jump at the closure. */
export function writeConstants(pulse: LfPulse, out: Float64Array): void {
  const { te, ta, omega, alpha, epsilon, sineAtClosure: sine, cosineAtClosure: cosine, remnant } = pulse;
  const height = 1 / (epsilon * ta);
  out[RETURN + A_RE] = height / epsilon;
  out[RETURN + S_RE] = -epsilon;
  out[RETURN + C] = -height * remnant * (1 / epsilon + 1 - te);
  out[RETURN + D] = height * remnant;
  const scale = -1 / (sine * (alpha * alpha + omega * omega));
  out[A_RE] = scale * (alpha * sine - omega * cosine);
  out[A_IM] = -scale * (alpha * cosine + omega * sine);
  out[S_RE] = alpha;
  out[S_IM] = omega;
  out[C] = out[RETURN + A_RE] + out[RETURN + C] - out[A_RE];
}
