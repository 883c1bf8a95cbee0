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

/** sum + weight·(the values at `early` + those at `late`). */
function addPair(sum: v128, weight: v128, early: v128, late: v128): v128 {
  return f32x4.add(sum, f32x4.mul(weight, f32x4.add(early, late)));
}

/** The same for a pattern that reads alike backwards, with half the products. Works in groups of 32 lags. */
export function correlateEven(pattern: usize, length: i32, signal: usize, out: usize, count: i32): void {
  const last = ((length - 1) as usize) << 2;
  for (let lag: usize = 0; lag < (count as usize) << 2; lag += 128) {
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let sum4 = sum0;
    let sum5 = sum0;
    let sum6 = sum0;
    let sum7 = sum0;
    for (let tap = pattern, early = signal + lag, late = early + last; early <= late; tap += 4, early += 4, late -= 4) {
      // The middle tap meets its value twice.
      const weight = early < late ? v128.load32_splat(tap) : f32x4.splat(load<f32>(tap) / 2);
      sum0 = addPair(sum0, weight, v128.load(early), v128.load(late));
      sum1 = addPair(sum1, weight, v128.load(early, 16), v128.load(late, 16));
      sum2 = addPair(sum2, weight, v128.load(early, 32), v128.load(late, 32));
      sum3 = addPair(sum3, weight, v128.load(early, 48), v128.load(late, 48));
      sum4 = addPair(sum4, weight, v128.load(early, 64), v128.load(late, 64));
      sum5 = addPair(sum5, weight, v128.load(early, 80), v128.load(late, 80));
      sum6 = addPair(sum6, weight, v128.load(early, 96), v128.load(late, 96));
      sum7 = addPair(sum7, weight, v128.load(early, 112), v128.load(late, 112));
    }
    v128.store(out + lag, sum0);
    v128.store(out + lag, sum1, 16);
    v128.store(out + lag, sum2, 32);
    v128.store(out + lag, sum3, 48);
    v128.store(out + lag, sum4, 64);
    v128.store(out + lag, sum5, 80);
    v128.store(out + lag, sum6, 96);
    v128.store(out + lag, sum7, 112);
  }
}

function addProduct(sum: v128, one: v128, other: v128): v128 {
  return f32x4.add(sum, f32x4.mul(one, other));
}

function dot(row: usize, rowBytes: usize, from: usize, out: usize): void {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < rowBytes; at += 32) {
    even = addProduct(even, v128.load(row + at), v128.load(from + at));
    odd = addProduct(odd, v128.load(row + at, 16), v128.load(from + at, 16));
  }
  store<f32>(out, sumLanes(f32x4.add(even, odd)));
}

/** The very same sums for four stretches that lie `step` bytes apart, which loads the row only once. */
function fourDots(row: usize, rowBytes: usize, from: usize, step: usize, out: usize, outStep: usize): void {
  let even0 = f32x4.splat(0);
  let even1 = even0;
  let even2 = even0;
  let even3 = even0;
  let odd0 = even0;
  let odd1 = even0;
  let odd2 = even0;
  let odd3 = even0;
  for (let tap = row, at = from, end = row + rowBytes; tap < end; tap += 32, at += 32) {
    const even = v128.load(tap);
    const odd = v128.load(tap, 16);
    const at1 = at + step;
    const at2 = at1 + step;
    const at3 = at2 + step;
    even0 = addProduct(even0, even, v128.load(at));
    odd0 = addProduct(odd0, odd, v128.load(at, 16));
    even1 = addProduct(even1, even, v128.load(at1));
    odd1 = addProduct(odd1, odd, v128.load(at1, 16));
    even2 = addProduct(even2, even, v128.load(at2));
    odd2 = addProduct(odd2, odd, v128.load(at2, 16));
    even3 = addProduct(even3, even, v128.load(at3));
    odd3 = addProduct(odd3, odd, v128.load(at3, 16));
  }
  store<f32>(out, sumLanes(f32x4.add(even0, odd0)));
  store<f32>(out + outStep, sumLanes(f32x4.add(even1, odd1)));
  store<f32>(out + 2 * outStep, sumLanes(f32x4.add(even2, odd2)));
  store<f32>(out + 3 * outStep, sumLanes(f32x4.add(even3, odd3)));
}

/**
 * out[n] = bank[n·down mod up] · signal[⌊n·down / up⌋…]. A row of the bank has `taps` values, a multiple of 8. Outputs
 * that lie `up` apart share their row, so they are made four at a time while enough are left.
 */
export function polyphase(signal: usize, bank: usize, taps: i32, up: i32, down: i32, out: usize, count: i32): void {
  const rowBytes = (taps as usize) << 2;
  const stepBytes = ((down / up) as usize) << 2;
  const phaseStep = down % up;
  const inFours = count - (count % (4 * up));
  let from = signal;
  let phase = 0;
  for (let index = 0; index < count; ) {
    const row = bank + (phase as usize) * rowBytes;
    const to = out + ((index as usize) << 2);
    if (index < inFours) fourDots(row, rowBytes, from, (down as usize) << 2, to, (up as usize) << 2);
    else dot(row, rowBytes, from, to);
    index++;
    from += stepBytes;
    phase += phaseStep;
    if (phase >= up) {
      phase -= up;
      from += 4;
    }
    if (index < inFours && index % up === 0) {
      index += 3 * up;
      from += (3 * down) << 2;
    }
  }
}
