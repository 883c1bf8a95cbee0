import { sumLanes } from "../signal/lanes";

/** The normalised correlation of `length` values, a multiple of 4, with those a lag later, interpolated linearly. */
function similarity(first: usize, length: i32, lag: f32): f32 {
  const fraction = f32x4.splat(lag - floor<f32>(lag));
  const shift = (lag as i32 as usize) << 2;
  let product = f32x4.splat(0);
  let earlyEnergy = product;
  let lateEnergy = product;
  for (let at = first, end = first + ((length as usize) << 2); at < end; at += 16) {
    const early = v128.load(at);
    const below = v128.load(at + shift);
    const late = f32x4.add(below, f32x4.mul(fraction, f32x4.sub(v128.load(at + shift, 4), below)));
    product = f32x4.add(product, f32x4.mul(early, late));
    earlyEnergy = f32x4.add(earlyEnergy, f32x4.mul(early, early));
    lateEnergy = f32x4.add(lateEnergy, f32x4.mul(late, late));
  }
  const scale = sqrt<f32>(sumLanes(earlyEnergy)) * sqrt<f32>(sumLanes(lateEnergy));
  return scale > 1e-30 ? sumLanes(product) / scale : 0;
}

/** One probe of each period, which `periodSimilarities` in src/periods.ts defines. `centres` holds whole numbers as f64. */
export function periodSimilarities(
  signal: usize,
  signalLength: i32,
  centres: usize,
  periods: usize,
  count: i32,
  shortestWindow: i32,
  shift: f64,
  multiple: f64,
  out: usize,
): void {
  for (let index: usize = 0; index < (count as usize); index++) {
    const period = load<f32>(periods + (index << 2)) as f64;
    const lag = (period * multiple) as f32;
    const window = max(shortestWindow, ceil<f64>(period) as i32);
    const reach = (ceil<f64>((window + period * multiple) / 2) as i32) + 3;
    const centre = (load<f64>(centres + (index << 3)) + floor<f64>(shift * period + 0.5)) as i32;
    const length = (window + 3) & ~3;
    const first = max(reach, min(signalLength - reach, centre)) - ((length + (lag as i32)) >> 1);
    const fits = first + length + (lag as i32) < signalLength;
    store<f32>(out + (index << 2), fits ? similarity(signal + ((first as usize) << 2), length, lag) : 0);
  }
}
