/** Laguerre's method triples its digits with each step, so a root is exact enough after a step this small. */
const LAST_STEP = 1e-3;
const MOST_STEPS = 40;
/** A root with a smaller imaginary part is real. */
const REAL_AXIS = 1e-5;

/** The resonances of an all-pole filter, as frequencies and bandwidths in radians per sample. */
export class Resonances {
  /** Rising. The first `count` are in use. */
  readonly frequencies: Float64Array;
  readonly bandwidths: Float64Array;
  count = 0;
  /** The poles on the real axis, which are no resonances. The first `realCount` are in use. */
  readonly realPoles: Float64Array;
  realCount = 0;
  readonly #remaining: Float64Array;
  #re = 0;
  #im = 0;

  constructor(order: number) {
    this.frequencies = new Float64Array(order >> 1);
    this.bandwidths = new Float64Array(order >> 1);
    this.realPoles = new Float64Array(order);
    this.#remaining = new Float64Array(order + 1);
  }

  /** Finds the complex zeros of A(z) = 1 + a₁z⁻¹ + …, one pair at a time, dividing each out of the polynomial. */
  find(coefficients: Float64Array): this {
    const polynomial = this.#remaining;
    polynomial.set(coefficients);
    this.count = 0;
    this.realCount = 0;
    let degree = coefficients.length - 1;
    while (degree >= 2) {
      this.#findRoot(degree);
      const re = this.#re;
      const im = Math.abs(this.#im);
      if (im < REAL_AXIS) {
        for (let term = 1; term < degree; term++) polynomial[term] += re * polynomial[term - 1];
        this.realPoles[this.realCount++] = re;
        degree--;
        continue;
      }
      const squaredRadius = re * re + im * im;
      polynomial[1] += 2 * re;
      for (let term = 2; term < degree - 1; term++) {
        polynomial[term] += 2 * re * polynomial[term - 1] - squaredRadius * polynomial[term - 2];
      }
      degree -= 2;
      this.#insert(Math.atan2(im, re), -Math.log(squaredRadius));
    }
    if (degree === 1) this.realPoles[this.realCount++] = -polynomial[1];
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

  /** Laguerre's step is n·p / (p′ ± √((n − 1)·((n − 1)·p′² − n·p·p″))), with the sign that makes it shorter. */
  #findRoot(degree: number): void {
    const polynomial = this.#remaining;
    let re = -0.3;
    let im = 0.9;
    for (let step = 1; step <= MOST_STEPS; step++) {
      let valueRe = 1;
      let valueIm = 0;
      let slopeRe = 0;
      let slopeIm = 0;
      let halfCurveRe = 0;
      let halfCurveIm = 0;
      for (let term = 1; term <= degree; term++) {
        const nextHalfCurveRe = halfCurveRe * re - halfCurveIm * im + slopeRe;
        halfCurveIm = halfCurveRe * im + halfCurveIm * re + slopeIm;
        halfCurveRe = nextHalfCurveRe;
        const nextSlopeRe = slopeRe * re - slopeIm * im + valueRe;
        slopeIm = slopeRe * im + slopeIm * re + valueIm;
        slopeRe = nextSlopeRe;
        const nextValueRe = valueRe * re - valueIm * im + polynomial[term];
        valueIm = valueRe * im + valueIm * re;
        valueRe = nextValueRe;
      }
      const less = degree - 1;
      const underRe =
        less * (less * (slopeRe ** 2 - slopeIm ** 2) - 2 * degree * (valueRe * halfCurveRe - valueIm * halfCurveIm));
      const underIm =
        less * (less * 2 * slopeRe * slopeIm - 2 * degree * (valueRe * halfCurveIm + valueIm * halfCurveRe));
      const size = Math.sqrt(underRe * underRe + underIm * underIm);
      const rootRe = Math.sqrt(Math.max(0, size + underRe) / 2);
      const rootIm = (underIm < 0 ? -1 : 1) * Math.sqrt(Math.max(0, size - underRe) / 2);
      const sign = slopeRe * rootRe + slopeIm * rootIm < 0 ? -1 : 1;
      const belowRe = slopeRe + sign * rootRe;
      const belowIm = slopeIm + sign * rootIm;
      // Now and then half a step breaks the rare cycle.
      const scale = (step % 8 === 0 ? degree / 2 : degree) / (belowRe * belowRe + belowIm * belowIm);
      if (!Number.isFinite(scale)) break;
      const changeRe = scale * (valueRe * belowRe + valueIm * belowIm);
      const changeIm = scale * (valueIm * belowRe - valueRe * belowIm);
      re -= changeRe;
      im -= changeIm;
      if (changeRe * changeRe + changeIm * changeIm < LAST_STEP * LAST_STEP) break;
    }
    this.#re = re;
    this.#im = im;
  }
}
