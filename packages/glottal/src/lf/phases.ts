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

/** How fast te, Rk and ln Ra change along some direction. */
export type Direction = Readonly<Record<"te" | "rk" | "logRa", number>>;

/**
 * Writes how fast each constant changes along a direction. With θ = ω·te = π·(1 + Rk), and U the flow at the closure,
 * the changes of ε and α come from differentiating the equations that define them:
 *
 *   ε·ta − 1 + exp(−ε·(1 − te)) = 0
 *   α·sin θ − ω·cos θ + ω·exp(−α·te) + U·sin θ·(α² + ω²) = 0
 */
export function writeChanges(pulse: LfPulse, constants: Float64Array, along: Direction, out: Float64Array): void {
  const { te, ta, omega, alpha, epsilon, sineAtClosure: sine, cosineAtClosure: cosine, remnant } = pulse;
  const dTa = ta * along.logRa;
  const dLogEpsilon = -(dTa + remnant * along.te) / (ta - (1 - te) * remnant);
  const dHeightTimesRemnant = -(dLogEpsilon + along.logRa) / (epsilon * ta);
  out[RETURN + A_RE] = -constants[RETURN + A_RE] * (2 * dLogEpsilon + along.logRa);
  out[RETURN + S_RE] = -epsilon * dLogEpsilon;
  out[RETURN + C] =
    constants[RETURN + D] * (dLogEpsilon / epsilon + along.te) - dHeightTimesRemnant * (1 / epsilon + 1 - te);
  out[RETURN + D] = dHeightTimesRemnant;

  const flow = constants[RETURN + A_RE] + constants[RETURN + C];
  const dFlow = out[RETURN + A_RE] + out[RETURN + C];
  const dTheta = Math.PI * along.rk;
  const dOmega = (dTheta - omega * along.te) / te;
  const size = alpha * alpha + omega * omega;
  const scale = -1 / (sine * size);
  /** ω·exp(−α·te), which c holds. */
  const onset = constants[C] / scale;
  const turned = alpha * cosine + omega * sine;
  const dAlpha =
    -(
      dOmega * (onset / omega - cosine + 2 * flow * sine * omega) +
      dTheta * (turned + flow * cosine * size) -
      along.te * alpha * onset +
      dFlow * sine * size
    ) /
    (sine - te * onset + 2 * flow * sine * alpha);
  const dLogScale = (-cosine * dTheta) / sine - (2 * (alpha * dAlpha + omega * dOmega)) / size;
  out[A_RE] = constants[A_RE] * dLogScale + scale * (sine * dAlpha - cosine * dOmega + turned * dTheta);
  out[A_IM] = constants[A_IM] * dLogScale - scale * (cosine * dAlpha + sine * dOmega) + constants[A_RE] * dTheta;
  out[S_RE] = dAlpha;
  out[S_IM] = dOmega;
  out[C] = dFlow - out[A_RE];
}
