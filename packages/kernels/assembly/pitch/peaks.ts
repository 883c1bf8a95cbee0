import { correlate } from "../signal/correlation";

/** out[n] = Σ signal[n + i]² over a window of 8·`eighths` values. Uses `count` + window values of `spare`. */
export function windowEnergies(signal: usize, count: i32, eighths: i32, spare: usize, out: usize): void {
  for (let at: usize = 0; at < ((count + 8 * eighths) as usize) << 2; at += 16) {
    let sum = f32x4.splat(0);
    for (let near = signal + at; near < signal + at + 32; near += 4)
      sum = f32x4.add(sum, f32x4.mul(v128.load(near), v128.load(near)));
    v128.store(spare + at, sum);
  }
  for (let at: usize = 0; at < (count as usize) << 2; at += 16) {
    let sum = f32x4.splat(0);
    for (let eighth = 0; eighth < eighths; eighth++)
      sum = f32x4.add(sum, v128.load(spare + at + ((eighth as usize) << 5)));
    v128.store(out + at, sum);
  }
}

/** Divides each positive product by the energies of its two windows, and any other by the first window's. */
function normalize(correlation: usize, energies: usize, count: i32): void {
  const energy = v128.load32_splat(energies);
  const least = f32x4.mul(energy, f32x4.splat(1e-4));
  const root = f32x4.sqrt(energy);
  for (let at: usize = 0; at < (count as usize) << 2; at += 16) {
    const product = v128.load(correlation + at);
    const both = f32x4.mul(root, f32x4.sqrt(f32x4.pmax(v128.load(energies + at), least)));
    v128.store(correlation + at, f32x4.div(product, v128.bitselect(both, energy, f32x4.gt(product, f32x4.splat(0)))));
  }
}

/** Puts a peak into a list that is sorted by merit, whose last entry it beats. */
function insert(merit: f32, period: f32, merits: usize, periods: usize, places: i32): void {
  let at = ((places - 1) as usize) << 2;
  for (; at > 0 && load<f32>(merits + at - 4) < merit; at -= 4) {
    store<f32>(merits + at, load<f32>(merits + at - 4));
    store<f32>(periods + at, load<f32>(periods + at - 4));
  }
  store<f32>(merits + at, merit);
  store<f32>(periods + at, period);
}

/**
 * The best peaks of one frame's normalised cross-correlation, which `correlationPeaks` in src/periods.ts defines. Their
 * lags replace the first of the `places` values at `out`. `work` has room for `lags` + 16 + `places` values.
 */
export function correlationPeaks(
  frame: usize,
  energies: usize,
  window: i32,
  weights: usize,
  lags: i32,
  shortest: f32,
  longest: f32,
  lowest: f32,
  work: usize,
  out: usize,
  places: i32,
): void {
  if (!(load<f32>(energies) > 1e-24)) return;
  correlate(frame, window, frame, work, lags);
  normalize(work, energies, lags);
  const merits = work + (((lags + 16) as usize) << 2);
  for (let place = 0; place < places; place++) store<f32>(merits + ((place as usize) << 2), 0);

  for (let group = max(2, shortest as i32); group < lags - 1; group += 4) {
    const values = v128.load(work + ((group as usize) << 2));
    const rises = f32x4.gt(values, v128.load(work + ((group as usize) << 2) - 4));
    const falls = f32x4.ge(values, v128.load(work + ((group as usize) << 2), 4));
    let peaks = i32x4.bitmask(v128.and(v128.and(rises, falls), f32x4.ge(values, f32x4.splat(lowest))));
    for (; peaks !== 0; peaks &= peaks - 1) {
      const lag = group + ctz(peaks);
      if (lag >= lags - 1) break;
      const at = work + ((lag as usize) << 2);
      const slope = (load<f32>(at, 4) - load<f32>(at - 4)) / 2;
      const offset = slope / (2 * load<f32>(at) - load<f32>(at - 4) - load<f32>(at, 4));
      const period = (lag as f32) + offset;
      const merit = min<f32>(1, load<f32>(at) + (slope * offset) / 2) * load<f32>(weights + ((lag as usize) << 2));
      if (period >= shortest && period <= longest && merit > load<f32>(merits + (((places - 1) as usize) << 2))) {
        insert(merit, period, merits, out, places);
      }
    }
  }
}
