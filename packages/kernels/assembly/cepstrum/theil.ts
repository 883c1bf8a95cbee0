import { sumLanes } from "../signal/lanes";

/** Halving the range of the values this often finds a median to 1/16,000 of it: 0.003 dB in a cepstrum. */
const HALVINGS = 13;

/** The (lower) median, by bisection: counting in vectors is much faster than sorting. Writes 8 values past the end. */
function median(values: usize, count: i32): f32 {
  const end = values + ((count as usize) << 2);
  let lowest = v128.load32_splat(values);
  let highest = lowest;
  v128.store(end, lowest);
  for (let at = values; at < end; at += 16) {
    lowest = f32x4.pmin(lowest, v128.load(at));
    highest = f32x4.pmax(highest, v128.load(at));
  }
  v128.store(end, lowest);
  v128.store(end, highest, 16);
  let low = load<f32>(end);
  let high = low;
  for (let at = end; at < end + 32; at += 4) {
    low = min(low, load<f32>(at));
    high = max(high, load<f32>(at));
    store<f32>(at, f32.POSITIVE_INFINITY);
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle: f32 = (low + high) / 2;
    const limit = f32x4.splat(middle);
    let below = i32x4.splat(0);
    for (let at = values; at < end; at += 32) {
      below = i32x4.sub(below, i32x4.add(f32x4.le(v128.load(at), limit), f32x4.le(v128.load(at, 16), limit)));
    }
    const enough = 2 * (sumLanes(f32x4.convert_i32x4_s(below)) as i32) >= count;
    high = select<f32>(middle, high, enough);
    low = select<f32>(low, middle, enough);
  }
  return (low + high) / 2;
}

/**
 * Theil's incomplete method: the slope is the median over the pairs of points half the row apart, and the intercept
 * the median of what the slope leaves. `out` gets the two as f32. `work` has room for count + 8 values.
 */
export function theilLine(values: usize, count: i32, work: usize, out: usize): void {
  const gap = (count + 1) >> 1;
  for (let at: usize = 0; at < ((count >> 1) as usize) << 2; at += 16) {
    v128.store(work + at, f32x4.sub(v128.load(values + at + ((gap as usize) << 2)), v128.load(values + at)));
  }
  const slope = median(work, count >> 1) / (gap as f32);
  let index = f32x4(0, 1, 2, 3);
  for (let at: usize = 0; at < (count as usize) << 2; at += 16) {
    v128.store(work + at, f32x4.sub(v128.load(values + at), f32x4.mul(f32x4.splat(slope), index)));
    index = f32x4.add(index, f32x4.splat(4));
  }
  store<f32>(out, slope);
  store<f32>(out, median(work, count), 4);
}
