/** Each frame's largest value within `reach` frames to either side. Each pass doubles the frames that are covered. */
export function slidingMaximum(values: Float32Array, reach: number): Float32Array {
  let [largest, next] = [values.slice(), new Float32Array(values.length)];
  const last = values.length - 1;
  for (let covered = 0; covered < reach; [largest, next] = [next, largest]) {
    const step = Math.min(covered + 1, reach - covered);
    for (let frame = 0; frame <= last; frame++) {
      const before = largest[frame > step ? frame - step : 0];
      next[frame] = Math.max(before, largest[frame], largest[Math.min(last, frame + step)]);
    }
    covered += step;
  }
  return largest;
}

/** Each frame's smallest value within `reach` frames to either side. */
export function slidingMinimum(values: Float32Array, reach: number): Float32Array {
  return negate(slidingMaximum(negate(values.slice()), reach));
}

/** Each frame's mean within `reach` frames to either side. The first and last frames stand for those beyond them. */
export function slidingMean(values: Float32Array, reach: number): Float32Array {
  const means = new Float32Array(values.length);
  for (let frame = 0; frame < values.length; frame++) {
    let sum = 0;
    for (let near = frame - reach; near <= frame + reach; near++) {
      sum += values[Math.max(0, Math.min(values.length - 1, near))];
    }
    means[frame] = sum / (2 * reach + 1);
  }
  return means;
}

function negate(values: Float32Array): Float32Array {
  for (let frame = 0; frame < values.length; frame++) values[frame] = -values[frame];
  return values;
}
