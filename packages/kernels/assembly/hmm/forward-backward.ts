// One sequence under a left-to-right model, in f64. A path enters at state 0, and after the last frame it moves to the
// exit, which is state number `states`. Transitions are [from][jump], with `jumps` jumps from 0. Emissions and
// occupancies are [state][frame], `stride` bytes from state to state. `shares` is [frame][state][jump], and has room for
// one more frame and state: it holds the probability that a path in that state came by that jump.

/** e to this power is lost when added to 1. */
const NEGLIGIBLE_LOG: f64 = -37;
/** Less occupancy than this is not followed back, which keeps clear of slow subnormal numbers. */
const NEGLIGIBLE: f64 = 1e-30;

/** Fills `shares` and returns the log likelihood. `alphas` is room for a value per state. */
export function forward(
  logEmissions: usize,
  stride: i32,
  length: i32,
  logTransitions: usize,
  states: i32,
  jumps: i32,
  alphas: usize,
  shares: usize,
): f64 {
  for (let state = 0; state < states; state++) store<f64>(alphas + 8 * state, -Infinity);
  store<f64>(alphas, load<f64>(logEmissions));
  for (let frame = 1; frame < length; frame++) {
    // Downwards, so that the states on the left still hold the frame before.
    for (let state = states - 1; state >= 0; state--) {
      const at = shares + 8 * jumps * (frame * (states + 1) + state);
      const arriving = arrive(alphas, logTransitions, state, 0, jumps, at);
      store<f64>(alphas + 8 * state, arriving + load<f64>(logEmissions + stride * state + 8 * frame));
    }
  }
  return arrive(alphas, logTransitions, states, 1, jumps, shares + 8 * jumps * (length * (states + 1) + states));
}

/** `log Σ α[state − jump]·a[state − jump][jump]`, with each term's share of the sum stored. */
function arrive(alphas: usize, logTransitions: usize, state: i32, firstJump: i32, jumps: i32, shares: usize): f64 {
  const end = min(jumps, state + 1);
  let top = -Infinity;
  for (let jump = firstJump; jump < end; jump++) {
    const from = state - jump;
    const term = load<f64>(alphas + 8 * from) + load<f64>(logTransitions + 8 * (from * jumps + jump));
    store<f64>(shares + 8 * jump, term);
    if (term > top) top = term;
  }
  let sum: f64 = 0;
  for (let jump = firstJump; jump < end; jump++) {
    const gap = load<f64>(shares + 8 * jump) - top;
    const share = gap === 0 ? 1 : gap > NEGLIGIBLE_LOG ? Math.exp(gap) : 0;
    store<f64>(shares + 8 * jump, share);
    sum += share;
  }
  if (sum <= 1) return top;
  const scale = 1 / sum;
  for (let jump = firstJump; jump < end; jump++) store<f64>(shares + 8 * jump, load<f64>(shares + 8 * jump) * scale);
  return top + Math.log(sum);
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
