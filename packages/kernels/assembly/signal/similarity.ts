import { sumLanes } from "./lanes";

/**
 * For each probe, which is a centre, a lag and a length as three f64 values: the normalised correlation between two
 * stretches of the signal that lie a lag apart, either side of the centre. The later one is interpolated linearly.
 * The length is rounded up to a multiple of 4. A probe that leaves the signal, or finds silence, gives 0.
 */
export function similarity(signal: usize, signalLength: i32, probes: usize, count: i32, out: usize): void {
  for (let index: usize = 0; index < (count as usize); index++) {
    const probe = probes + 24 * index;
    const lag = load<f64>(probe, 8) as f32;
    const length = ((load<f64>(probe, 16) as i32) + 3) & ~3;
    const wholeLag = lag as i32;
    const first = (load<f64>(probe) as i32) - ((length + wholeLag) >> 1);
    let result: f32 = 0;
    if (first >= 0 && wholeLag >= 0 && first + length + wholeLag < signalLength) {
      const fraction = f32x4.splat(lag - (wholeLag as f32));
      const shift = (wholeLag as usize) << 2;
      let product = f32x4.splat(0);
      let earlyEnergy = product;
      let lateEnergy = product;
      for (let at = signal + ((first as usize) << 2), end = at + ((length as usize) << 2); at < end; at += 16) {
        const early = v128.load(at);
        const below = v128.load(at + shift);
        const late = f32x4.add(below, f32x4.mul(fraction, f32x4.sub(v128.load(at + shift, 4), below)));
        product = f32x4.add(product, f32x4.mul(early, late));
        earlyEnergy = f32x4.add(earlyEnergy, f32x4.mul(early, early));
        lateEnergy = f32x4.add(lateEnergy, f32x4.mul(late, late));
      }
      const scale = sqrt<f32>(sumLanes(earlyEnergy)) * sqrt<f32>(sumLanes(lateEnergy));
      if (scale > 1e-30) result = sumLanes(product) / scale;
    }
    store<f32>(out + (index << 2), result);
  }
}

/** For each run of `hop` samples, a multiple of 4: the sums of their squares and cubes, and their largest magnitude. */
export function moments(signal: usize, hop: i32, count: i32, squares: usize, cubes: usize, peaks: usize): void {
  let at = signal;
  for (let index: usize = 0; index < (count as usize) << 2; index += 4) {
    let square = f32x4.splat(0);
    let cube = square;
    let peak = square;
    for (const end = at + ((hop as usize) << 2); at < end; at += 16) {
      const samples = v128.load(at);
      const squared = f32x4.mul(samples, samples);
      square = f32x4.add(square, squared);
      cube = f32x4.add(cube, f32x4.mul(squared, samples));
      peak = f32x4.pmax(peak, f32x4.abs(samples));
    }
    peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
    store<f32>(squares + index, sumLanes(square));
    store<f32>(cubes + index, sumLanes(cube));
    store<f32>(peaks + index, max<f32>(f32x4.extract_lane(peak, 0), f32x4.extract_lane(peak, 1)));
  }
}
