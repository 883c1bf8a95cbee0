import { sumLanes } from "./lanes";

function loadFactor(address: usize, index: usize): v128 {
  return f32x4.splat(load<f64>(address + (index << 3)) as f32);
}

/**
 * out[n] = Re((a + b·n)·zⁿ) + c + d·n. `terms` holds a, b, c and d as six f64 values, and z is given by its parts.
 * Writes up to 3 values past the end.
 */
export function exponentialColumn(terms: usize, ratioRe: f64, ratioIm: f64, out: usize, count: i32): void {
  const squareRe = ratioRe * ratioRe - ratioIm * ratioIm;
  const squareIm = 2 * ratioRe * ratioIm;
  const stepRe = f32x4.splat((squareRe * squareRe - squareIm * squareIm) as f32);
  const stepIm = f32x4.splat((2 * squareRe * squareIm) as f32);
  let re = f32x4(1, ratioRe as f32, squareRe as f32, (squareRe * ratioRe - squareIm * ratioIm) as f32);
  let im = f32x4(0, ratioIm as f32, squareIm as f32, (squareRe * ratioIm + squareIm * ratioRe) as f32);
  let time = f32x4(0, 1, 2, 3);
  const aRe = loadFactor(terms, 0);
  const aIm = loadFactor(terms, 1);
  const bRe = loadFactor(terms, 2);
  const bIm = loadFactor(terms, 3);
  const offset = loadFactor(terms, 4);
  const slope = loadFactor(terms, 5);
  for (let at = out, end = out + ((count as usize) << 2); at < end; at += 16) {
    const wave = f32x4.sub(
      f32x4.mul(f32x4.add(aRe, f32x4.mul(bRe, time)), re),
      f32x4.mul(f32x4.add(aIm, f32x4.mul(bIm, time)), im),
    );
    v128.store(at, f32x4.add(wave, f32x4.add(offset, f32x4.mul(slope, time))));
    const nextRe = f32x4.sub(f32x4.mul(re, stepRe), f32x4.mul(im, stepIm));
    const nextIm = f32x4.add(f32x4.mul(re, stepIm), f32x4.mul(im, stepRe));
    // A decay is cut off before it reaches the denormal numbers, which are slow.
    const alive = f32x4.gt(f32x4.add(f32x4.abs(nextRe), f32x4.abs(nextIm)), f32x4.splat(1e-12));
    re = v128.and(nextRe, alive);
    im = v128.and(nextIm, alive);
    time = f32x4.add(time, f32x4.splat(4));
  }
}

/** All dot products of `count` columns that lie `stride` bytes apart, as a square f64 matrix. Zeroes 4 values past each. */
export function gram(columns: usize, stride: usize, count: i32, length: i32, out: usize): void {
  const bytes = (length as usize) << 2;
  for (let row: usize = 0; row < (count as usize); row++) {
    const left = columns + row * stride;
    v128.store(left + bytes, f32x4.splat(0));
    for (let column: usize = 0; column <= row; column++) {
      const right = columns + column * stride;
      let sum = f32x4.splat(0);
      for (let at: usize = 0; at < bytes; at += 16)
        sum = f32x4.add(sum, f32x4.mul(v128.load(left + at), v128.load(right + at)));
      const product = sumLanes(sum) as f64;
      store<f64>(out + ((row * count + column) << 3), product);
      store<f64>(out + ((column * count + row) << 3), product);
    }
  }
}
