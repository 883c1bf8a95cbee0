/** The mean of the values that are not missing; NaN when all are. */
export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  let count = 0;
  for (let index = 0; index < values.length; index++) {
    if (Number.isNaN(values[index])) continue;
    sum += values[index];
    count++;
  }
  return sum / count;
}

/** The quantile of the values that are not missing, interpolated as R and NumPy do by default; NaN when all are. */
export function quantile(values: ArrayLike<number>, share: number): number {
  // A typed sort puts NaN last.
  const sorted = new Float64Array(values).sort();
  let count = sorted.length;
  while (count > 0 && Number.isNaN(sorted[count - 1])) count--;
  if (count === 0) return Number.NaN;
  const position = share * (count - 1);
  const below = Math.floor(position);
  return position === below ? sorted[below] : sorted[below] + (position - below) * (sorted[below + 1] - sorted[below]);
}

/** The median of the values that are not missing; NaN when all are. */
export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

/** Where the largest value is. The first wins a tie; −1 when all are missing. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = -1;
  for (let index = 0; index < values.length; index++) {
    if (best < 0 ? !Number.isNaN(values[index]) : values[index] > values[best]) best = index;
  }
  return best;
}
