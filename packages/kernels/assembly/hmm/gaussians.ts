// Each function takes one column of f64 values, in which NaN is missing.

/** `out[t] += offset + factor·(values[t] − mean)²` wherever the value is present. */
export function addLogDensity(values: usize, count: i32, mean: f64, factor: f64, offset: f64, out: usize): void {
  const centre = f64x2.splat(mean);
  const scale = f64x2.splat(factor);
  const shift = f64x2.splat(offset);
  const end = values + 8 * (count & ~1);
  for (; values < end; values += 16, out += 16) {
    const gap = f64x2.sub(v128.load(values), centre);
    const term = f64x2.add(shift, f64x2.mul(scale, f64x2.mul(gap, gap)));
    v128.store(out, f64x2.add(v128.load(out), v128.and(term, f64x2.eq(gap, gap))));
  }
  const last = load<f64>(values) - mean;
  if (count & 1 && !Number.isNaN(last)) store<f64>(out, load<f64>(out) + (offset + factor * (last * last)));
}

/** Stores Σw, Σw·(x − mean) and Σw·(x − mean)² over the values that are present. */
export function weightedMoments(values: usize, weights: usize, count: i32, mean: f64, out: usize): void {
  const centre = f64x2.splat(mean);
  let zeroth = f64x2.splat(0);
  let first = zeroth;
  let second = zeroth;
  for (let index = 0; index < count; index += 2, values += 16, weights += 16) {
    let gap = f64x2.sub(v128.load(values), centre);
    let present = f64x2.eq(gap, gap);
    if (index === count - 1) present = i64x2.replace_lane(present, 1, 0);
    gap = v128.and(gap, present);
    const weight = v128.and(v128.load(weights), present);
    const weighted = f64x2.mul(weight, gap);
    zeroth = f64x2.add(zeroth, weight);
    first = f64x2.add(first, weighted);
    second = f64x2.add(second, f64x2.mul(weighted, gap));
  }
  store<f64>(out, f64x2.extract_lane(zeroth, 0) + f64x2.extract_lane(zeroth, 1));
  store<f64>(out, f64x2.extract_lane(first, 0) + f64x2.extract_lane(first, 1), 8);
  store<f64>(out, f64x2.extract_lane(second, 0) + f64x2.extract_lane(second, 1), 16);
}
