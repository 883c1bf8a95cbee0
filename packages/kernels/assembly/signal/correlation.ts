import { sumLanes } from "./lanes";

/**
 * out[k] = Σ pattern[i]·signal[i + k]. Each lane is one lag, so a sum's rounding does not depend on where it lies.
 * Works in groups of 16 lags, and reads and writes up to 15 values past the ends.
 */
export function correlate(pattern: usize, length: i32, signal: usize, out: usize, count: i32): void {
  const patternEnd = pattern + ((length as usize) << 2);
  for (let lag = 0; lag < count; lag += 16) {
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let from = signal + ((lag as usize) << 2);
    for (let tap = pattern; tap < patternEnd; tap += 4) {
      const weight = v128.load32_splat(tap);
      sum0 = f32x4.add(sum0, f32x4.mul(weight, v128.load(from)));
      sum1 = f32x4.add(sum1, f32x4.mul(weight, v128.load(from, 16)));
      sum2 = f32x4.add(sum2, f32x4.mul(weight, v128.load(from, 32)));
      sum3 = f32x4.add(sum3, f32x4.mul(weight, v128.load(from, 48)));
      from += 4;
    }
    const to = out + ((lag as usize) << 2);
    v128.store(to, sum0);
    v128.store(to, sum1, 16);
    v128.store(to, sum2, 32);
    v128.store(to, sum3, 48);
  }
}

/** out[n] = bank[n·down mod up] · signal[⌊n·down / up⌋…]. A row of the bank has `taps` values, a multiple of 8. */
export function polyphase(signal: usize, bank: usize, taps: i32, up: i32, down: i32, out: usize, count: i32): void {
  const rowBytes = (taps as usize) << 2;
  const stepBytes = ((down / up) as usize) << 2;
  const phaseStep = down % up;
  let from = signal;
  let phase = 0;
  for (let index = 0; index < count; index++) {
    const row = bank + (phase as usize) * rowBytes;
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    for (let at: usize = 0; at < rowBytes; at += 32) {
      sum0 = f32x4.add(sum0, f32x4.mul(v128.load(row + at), v128.load(from + at)));
      sum1 = f32x4.add(sum1, f32x4.mul(v128.load(row + at, 16), v128.load(from + at, 16)));
    }
    store<f32>(out + ((index as usize) << 2), sumLanes(f32x4.add(sum0, sum1)));
    from += stepBytes;
    phase += phaseStep;
    if (phase >= up) {
      phase -= up;
      from += 4;
    }
  }
}

/**
 * The autocorrelation of frame × window at `count` lags, summed in f64 so that it stays positive definite.
 * `work` has room for length + count + 16 f64 values. Works in groups of 8 lags, and writes up to 7 past the end.
 */
export function autocorrelate(frame: usize, window: usize, length: i32, work: usize, out: usize, count: i32): void {
  for (let index: usize = 0; index < (length as usize); index += 2) {
    const product = f32x4.mul(v128.load64_zero(frame + (index << 2)), v128.load64_zero(window + (index << 2)));
    v128.store(work + (index << 3), f64x2.promote_low_f32x4(product));
  }
  const workEnd = work + ((length as usize) << 3);
  memory.fill(workEnd, 0, ((count + 8) as usize) << 3);
  for (let lag = 0; lag < count; lag += 8) {
    const shift = (lag as usize) << 3;
    let sum0 = f64x2.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let at = work; at + shift < workEnd; at += 8) {
      const weight = v128.load64_splat(at);
      sum0 = f64x2.add(sum0, f64x2.mul(weight, v128.load(at + shift)));
      sum1 = f64x2.add(sum1, f64x2.mul(weight, v128.load(at + shift, 16)));
      sum2 = f64x2.add(sum2, f64x2.mul(weight, v128.load(at + shift, 32)));
      sum3 = f64x2.add(sum3, f64x2.mul(weight, v128.load(at + shift, 48)));
    }
    v128.store(out + shift, sum0);
    v128.store(out + shift, sum1, 16);
    v128.store(out + shift, sum2, 32);
    v128.store(out + shift, sum3, 48);
  }
}
