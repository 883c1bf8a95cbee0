// One sequence under a left-to-right model, in f64. A path enters at state 0, and after the last frame it moves to the
// exit, which is state number `states`. Transitions are [from][jump], with `jumps` jumps from 0. Emissions and
// occupancies are [state][frame], `stride` bytes from state to state. `shares` is [frame][state][jump], and has room for
// one more frame and state: it holds the probability that a path in that state came by that jump.

/** Less occupancy than this is not followed back, which keeps clear of slow subnormal numbers. */
const NEGLIGIBLE: f64 = 1e-30;
/** A path that is this many powers of two below another into the same state is dropped. */
const NEGLIGIBLE_POWER: f64 = -200;

/**
 * Fills `shares` and returns the log likelihood. `alphas` is room for two values per state and the exit: a forward
 * probability is a fraction times 2 to a power of its own. That has the range of logarithms, at one exp per frame and
 * state and no log.
 */
export function forward(
  logEmissions: usize,
  stride: i32,
  length: i32,
  transitions: usize,
  states: i32,
  jumps: i32,
  alphas: usize,
  shares: usize,
): f64 {
  for (let state = 0; state < states; state++) {
    store<f64>(alphas + 16 * state, state === 0 ? 1 : 0);
    store<f64>(alphas + 16 * state, state === 0 ? 0 : -Infinity, 8);
  }
  emit(alphas, load<f64>(logEmissions));
  for (let frame = 1; frame < length; frame++) {
    // Downwards, so that the states on the left still hold the frame before.
    for (let state = states - 1; state >= 0; state--) {
      arrive(alphas, transitions, state, 0, jumps, shares + 8 * jumps * (frame * (states + 1) + state));
      emit(alphas + 16 * state, load<f64>(logEmissions + stride * state + 8 * frame));
    }
  }
  arrive(alphas, transitions, states, 1, jumps, shares + 8 * jumps * (length * (states + 1) + states));
  return Math.log(load<f64>(alphas + 16 * states)) + Math.LN2 * load<f64>(alphas + 16 * states, 8);
}

/** `α[state] ← Σ α[state − jump]·a[state − jump][jump]`, with each term's share of the sum stored. */
function arrive(alphas: usize, transitions: usize, state: i32, firstJump: i32, jumps: i32, shares: usize): void {
  const end = min(jumps, state + 1);
  const own = alphas + 16 * state;
  let top = -Infinity;
  for (let jump = firstJump; jump < end; jump++) {
    const power = load<f64>(own - 16 * jump, 8);
    if (power > top) top = power;
  }
  let sum: f64 = 0;
  for (let jump = firstJump; jump < end; jump++) {
    const gap = load<f64>(own - 16 * jump, 8) - top;
    const scale = gap > NEGLIGIBLE_POWER ? powerOfTwo(gap) : 0;
    const term = scale * load<f64>(own - 16 * jump) * load<f64>(transitions + 8 * ((state - jump) * jumps + jump));
    store<f64>(shares + 8 * jump, term);
    sum += term;
  }
  const inverse = sum > 0 ? 1 / sum : 0;
  for (let jump = firstJump; jump < end; jump++) store<f64>(shares + 8 * jump, load<f64>(shares + 8 * jump) * inverse);
  store<f64>(own, sum);
  store<f64>(own, top, 8);
}

/** Multiplies a forward probability by an emission, and brings its fraction back between 1 and 2. */
function emit(alpha: usize, logEmission: f64): void {
  const power = logEmission * Math.LOG2E;
  const whole = Math.floor(power);
  const bits = reinterpret<i64>(load<f64>(alpha) * Math.exp((power - whole) * Math.LN2));
  const excess = (bits >> 52) - 1023;
  store<i64>(alpha, bits - (excess << 52));
  store<f64>(alpha, load<f64>(alpha, 8) + (whole + <f64>excess), 8);
}

/** 2 to a whole power, whose bits are had by adding it to 2⁵² and the exponent's bias. */
function powerOfTwo(power: f64): f64 {
  return reinterpret<f64>(reinterpret<i64>(power + 4503599627371519) << 52);
}

/** Hands the exit's certainty back along the shares, adding to the occupancies and to the transitions' counts. */
export function backward(
  shares: usize,
  length: i32,
  states: i32,
  jumps: i32,
  occupancies: usize,
  stride: i32,
  counts: usize,
): void {
  for (let frame = length; frame > 0; frame--) {
    const atExit = frame === length;
    for (let state = atExit ? states : states - 1; state >= (atExit ? states : 0); state--) {
      const occupancy: f64 = atExit ? 1 : load<f64>(occupancies + stride * state + 8 * frame);
      if (occupancy < NEGLIGIBLE) continue;
      const own = shares + 8 * jumps * (frame * (states + 1) + state);
      for (let jump = atExit ? 1 : 0; jump < min(jumps, state + 1); jump++) {
        const flow = occupancy * load<f64>(own + 8 * jump);
        const before = occupancies + stride * (state - jump) + 8 * (frame - 1);
        const count = counts + 8 * ((state - jump) * jumps + jump);
        store<f64>(before, load<f64>(before) + flow);
        store<f64>(count, load<f64>(count) + flow);
      }
    }
  }
}
