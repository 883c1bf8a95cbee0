/** x becomes (x + √(x² + 1)) / 2, a smooth ramp (Barron's squareplus). Writes up to 3 values past the end. */
export function activate(values: usize, count: i32): void {
  const one = f32x4.splat(1);
  const half = f32x4.splat(0.5);
  for (let at = values; at < values + ((count as usize) << 2); at += 16) {
    const x = v128.load(at);
    v128.store(at, f32x4.mul(half, f32x4.add(x, f32x4.sqrt(f32x4.add(f32x4.mul(x, x), one)))));
  }
}

/** Multiplies each error by the ramp's slope where it gave y, which is y² / (y² + ¼). Also writes past the end. */
export function scaleBySlope(errors: usize, activations: usize, count: i32): void {
  const quarter = f32x4.splat(0.25);
  for (let at: usize = 0; at < (count as usize) << 2; at += 16) {
    const y = v128.load(activations + at);
    const square = f32x4.mul(y, y);
    v128.store(errors + at, f32x4.mul(v128.load(errors + at), f32x4.div(square, f32x4.add(square, quarter))));
  }
}
