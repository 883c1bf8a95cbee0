import { findRoots } from "@vq/kernels";

/** Where a search starts that has no resonance of the last filter to start from. */
const START_RE = -0.3;
const START_IM = 0.9;

/** The resonances of an all-pole filter, as frequencies and bandwidths in radians per sample. */
export class Resonances {
  /** Rising. The first `count` are in use. */
  readonly frequencies: Float64Array;
  readonly bandwidths: Float64Array;
  count = 0;
  /** The poles on the real axis, which are no resonances. The first `realCount` are in use. */
  readonly realPoles: Float64Array;
  realCount = 0;
  /** The last filter's poles, as pairs of parts. The next filter's mostly lie near them, which halves the search. */
  readonly #poles: Float64Array;

  constructor(order: number) {
    this.frequencies = new Float64Array(order >> 1);
    this.bandwidths = new Float64Array(order >> 1);
    this.realPoles = new Float64Array(order);
    this.#poles = new Float64Array(2 * order);
  }

  /** Finds the zeros of A(z) = 1 + a₁z⁻¹ + …, by Laguerre's method. */
  find(coefficients: Float64Array): this {
    const poles = this.#poles;
    for (let at = 0; at < poles.length; at += 2) {
      if (poles[at + 1] > 0 && Math.abs(poles[at] ** 2 + poles[at + 1] ** 2 - 1) < 0.9) continue;
      poles[at] = START_RE;
      poles[at + 1] = START_IM;
    }
    findRoots(coefficients, poles);
    this.count = 0;
    this.realCount = 0;
    for (let at = 0; 2 * this.count + this.realCount < coefficients.length - 1; at += 2) {
      const re = poles[at];
      const im = poles[at + 1];
      if (im === 0) this.realPoles[this.realCount++] = re;
      else this.#insert(Math.atan2(im, re), -Math.log(re * re + im * im));
    }
    return this;
  }

  #insert(frequency: number, bandwidth: number): void {
    let place = this.count++;
    for (; place > 0 && this.frequencies[place - 1] > frequency; place--) {
      this.frequencies[place] = this.frequencies[place - 1];
      this.bandwidths[place] = this.bandwidths[place - 1];
    }
    this.frequencies[place] = frequency;
    this.bandwidths[place] = bandwidth;
  }
}
