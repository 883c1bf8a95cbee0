// A complex number is a vector of two f64 values, with the real part first.

/** Laguerre's method triples its digits with each step, so a root is exact enough after a step this small. */
const LAST_STEP: f64 = 1e-3;
const MOST_STEPS = 40;
/** A root with a smaller imaginary part is real. */
const REAL_AXIS: f64 = 1e-5;

function times(number: v128, re: v128, turn: v128): v128 {
  return f64x2.add(f64x2.mul(number, re), f64x2.mul(f64x2.shuffle(number, number, 1, 0), turn));
}

/**
 * Moves the guess at `root` onto a zero of the monic polynomial. Laguerre's step is
 * n·p / (p′ ± √((n − 1)·((n − 1)·p′² − n·p·p″))), with the sign that makes it shorter.
 */
function refine(polynomial: usize, degree: i32, root: usize): void {
  const order = degree as f64;
  const less = order - 1;
  let re = load<f64>(root);
  let im = load<f64>(root, 8);
  for (let step = 1; step <= MOST_STEPS; step++) {
    const along = f64x2.splat(re);
    const turn = f64x2(-im, im);
    let value = f64x2(1, 0);
    let slope = f64x2.splat(0);
    let halfCurve = slope;
    for (let term = polynomial + 8, end = term + ((degree as usize) << 3); term < end; term += 8) {
      halfCurve = f64x2.add(times(halfCurve, along, turn), slope);
      slope = f64x2.add(times(slope, along, turn), value);
      value = f64x2.add(times(value, along, turn), v128.load64_zero(term));
    }
    const valueRe = f64x2.extract_lane(value, 0);
    const valueIm = f64x2.extract_lane(value, 1);
    const slopeRe = f64x2.extract_lane(slope, 0);
    const slopeIm = f64x2.extract_lane(slope, 1);
    const curveRe = 2 * f64x2.extract_lane(halfCurve, 0);
    const curveIm = 2 * f64x2.extract_lane(halfCurve, 1);
    const underRe =
      less * (less * (slopeRe * slopeRe - slopeIm * slopeIm) - order * (valueRe * curveRe - valueIm * curveIm));
    const underIm = less * (less * 2 * slopeRe * slopeIm - order * (valueRe * curveIm + valueIm * curveRe));
    const size = sqrt(underRe * underRe + underIm * underIm);
    const rootRe = sqrt(abs(size + underRe) * 0.5);
    const rootIm = copysign(sqrt(abs(size - underRe) * 0.5), underIm);
    const sign = copysign<f64>(1, slopeRe * rootRe + slopeIm * rootIm);
    const belowRe = slopeRe + sign * rootRe;
    const belowIm = slopeIm + sign * rootIm;
    // Now and then half a step breaks the rare cycle.
    const scale = ((step & 7) === 0 ? order / 2 : order) / (belowRe * belowRe + belowIm * belowIm);
    if (!(scale < f64.MAX_VALUE)) break;
    const changeRe = scale * (valueRe * belowRe + valueIm * belowIm);
    const changeIm = scale * (valueIm * belowRe - valueRe * belowIm);
    re -= changeRe;
    im -= changeIm;
    if (changeRe * changeRe + changeIm * changeIm < LAST_STEP * LAST_STEP) break;
  }
  store<f64>(root, re);
  store<f64>(root, abs(im) < REAL_AXIS ? 0 : abs(im), 8);
}

/**
 * Finds the zeros of a monic polynomial, dividing each real one or conjugate pair out of it in turn. `roots` holds a
 * guess for each turn, and gets what was found: the upper one of a pair, or a real one with an imaginary part of 0.
 */
export function findRoots(polynomial: usize, order: i32, roots: usize): void {
  let root = roots;
  let degree = order;
  for (; degree >= 2; root += 16) {
    refine(polynomial, degree, root);
    const re = load<f64>(root);
    const im = load<f64>(root, 8);
    const linear = im === 0 ? re : 2 * re;
    const square = im === 0 ? 0 : re * re + im * im;
    degree -= im === 0 ? 1 : 2;
    let last: f64 = 1;
    let before: f64 = 0;
    for (let term = polynomial + 8, end = term + ((degree as usize) << 3); term < end; term += 8) {
      const next = load<f64>(term) - square * before + linear * last;
      store<f64>(term, next);
      before = last;
      last = next;
    }
  }
  if (degree === 1) v128.store(root, f64x2(-load<f64>(polynomial, 8), 0));
}
