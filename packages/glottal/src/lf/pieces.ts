import { type ExponentialPiece, TERMS_PER_CURVE } from "@vq/kernels";
import { type LfPulse, type LfShape, solveLf } from "./model.ts";

/** The parameters of a fit, by their place in its vector. The first is in periods from the window's start. */
export const CLOSURE = 0;
export const OPEN_QUOTIENT = 1;
export const RK = 2;
export const LOG_RA = 3;
export const PARAMETER_COUNT = 4;

/** The model, and its derivative by each parameter. */
export const CURVE_COUNT = 1 + PARAMETER_COUNT;

/** The step of the differences that give the derivatives of a phase's constants. The curves' own are exact. */
const NUDGE = 1e-5;

/** The shape that a vector of parameters stands for. */
export function shapeOf(parameters: Float64Array): LfShape {
  const rk = parameters[RK];
  return { ra: Math.exp(parameters[LOG_RA]), rk, rg: (1 + rk) / (2 * parameters[OPEN_QUOTIENT]) };
}

/** In each phase the flow is `Re(A·exp(s·t)) + c + d·t`, with t in periods from the closure. These are their places. */
const [A_RE, A_IM, S_RE, S_IM, C, D] = [0, 1, 2, 3, 4, 5];
const CONSTANTS = 6;

/** Writes the constants of the open phase, and then those of the return phase. */
function writeConstants({ te, ta, omega, alpha, epsilon, sineAtClosure, remnant }: LfPulse, out: Float64Array): void {
  const cosine = Math.cos(omega * te);
  const scale = -1 / (sineAtClosure * (alpha * alpha + omega * omega));
  out[A_RE] = scale * (alpha * sineAtClosure - omega * cosine);
  out[A_IM] = -scale * (alpha * cosine + omega * sineAtClosure);
  out[S_RE] = alpha;
  out[S_IM] = omega;
  out[C] = scale * omega * Math.exp(-alpha * te);
  const height = 1 / (epsilon * ta);
  out[CONSTANTS + A_RE] = height / epsilon;
  out[CONSTANTS + S_RE] = -epsilon;
  out[CONSTANTS + C] = -height * remnant * (1 / epsilon + 1 - te);
  out[CONSTANTS + D] = height * remnant;
}

/** Describes the flow of a train of equal LF pulses, and its derivatives, as the pieces that the kernel takes. */
export class FlowPieces {
  readonly #constants = new Float64Array(2 * CONSTANTS);
  /** For each parameter, how fast each constant changes with it. */
  readonly #changes = Array.from({ length: PARAMETER_COUNT }, () => new Float64Array(2 * CONSTANTS));
  readonly #nudged = new Float64Array(PARAMETER_COUNT);
  /** Up to three cycles reach into the window, each with two phases. */
  readonly #pieces: ExponentialPiece[] = Array.from({ length: 6 }, () => ({
    length: 0,
    ratioRe: 0,
    ratioIm: 0,
    terms: new Float64Array(CURVE_COUNT * TERMS_PER_CURVE),
  }));

  /** The flow for EE = 1 at the `count` times `start`, `start` + 1, …, which like `period` are in samples. */
  describe(parameters: Float64Array, period: number, start: number, count: number): ExponentialPiece[] {
    const pulse = solveLf(shapeOf(parameters));
    writeConstants(pulse, this.#constants);
    for (let parameter = OPEN_QUOTIENT; parameter < PARAMETER_COUNT; parameter++) {
      const changes = this.#changes[parameter];
      for (let index = 0; index < PARAMETER_COUNT; index++)
        this.#nudged[index] = parameters[index] - (index === parameter ? NUDGE : 0);
      writeConstants(solveLf(shapeOf(this.#nudged), pulse), changes);
      for (let index = 0; index < changes.length; index++)
        changes[index] = (this.#constants[index] - changes[index]) / NUDGE;
    }

    const pieces: ExponentialPiece[] = [];
    let closure = parameters[CLOSURE] + Math.floor(start / period - parameters[CLOSURE] + pulse.te);
    for (let done = 0, phase = 0; done < count; phase = 1 - phase) {
      const phaseEnd = closure + (phase === 0 ? 0 : 1 - pulse.te);
      const length = Math.min(count, Math.ceil(phaseEnd * period - start)) - done;
      if (length > 0) {
        const piece = this.#pieces[pieces.length] ?? structuredClone(pieces[0]);
        piece.length = length;
        this.#fill(piece, phase * CONSTANTS, (start + done) / period - closure, period);
        pieces.push(piece);
        done += length;
      }
      closure += phase;
    }
    return pieces;
  }

  /**
   * With E = exp(s·t₀), the flow from t₀ on has a = A·E. A parameter that changes A by A′ and s by s′ adds
   * (A′ + A·s′·t)·exp(s·t), and a later closure takes away the flow's own slope. The flow is in samples × EE.
   */
  #fill(piece: ExponentialPiece, at: number, time: number, period: number): void {
    const constants = this.#constants;
    const { terms } = piece;
    const sRe = constants[at + S_RE];
    const sIm = constants[at + S_IM];
    const growth = Math.exp(sRe / period);
    piece.ratioRe = growth * Math.cos(sIm / period);
    piece.ratioIm = growth * Math.sin(sIm / period);
    const size = period * Math.exp(sRe * time);
    const eRe = size * Math.cos(sIm * time);
    const eIm = size * Math.sin(sIm * time);
    const aRe = constants[at + A_RE] * eRe - constants[at + A_IM] * eIm;
    const aIm = constants[at + A_RE] * eIm + constants[at + A_IM] * eRe;
    terms[0] = aRe;
    terms[1] = aIm;
    terms[4] = period * (constants[at + C] + constants[at + D] * time);
    terms[5] = constants[at + D];

    terms[TERMS_PER_CURVE] = aIm * sIm - aRe * sRe;
    terms[TERMS_PER_CURVE + 1] = -aRe * sIm - aIm * sRe;
    terms[TERMS_PER_CURVE + 4] = -period * constants[at + D];

    for (let parameter = OPEN_QUOTIENT; parameter < PARAMETER_COUNT; parameter++) {
      const changes = this.#changes[parameter];
      const first = (1 + parameter) * TERMS_PER_CURVE;
      const bRe = aRe * changes[at + S_RE] - aIm * changes[at + S_IM];
      const bIm = aRe * changes[at + S_IM] + aIm * changes[at + S_RE];
      terms[first] = changes[at + A_RE] * eRe - changes[at + A_IM] * eIm + bRe * time;
      terms[first + 1] = changes[at + A_RE] * eIm + changes[at + A_IM] * eRe + bIm * time;
      terms[first + 2] = bRe / period;
      terms[first + 3] = bIm / period;
      terms[first + 4] = period * (changes[at + C] + changes[at + D] * time);
      terms[first + 5] = changes[at + D];
    }
  }
}
