/** Slope and tilt compare the spectrum above this frequency with that below. */
export const SPLIT_HZ = 1000;

/** The mean power of the bands above 1 kHz and of those below. The bands are equally wide, and start at 0 Hz. */
export function meanPowers(powers: ArrayLike<number>, bandHz: number): [above: number, below: number] {
  const split = Math.round(SPLIT_HZ / bandHz);
  let [above, below] = [0, 0];
  for (let band = 0; band < split; band++) below += powers[band];
  for (let band = split; band < powers.length; band++) above += powers[band];
  return [above / (powers.length - split), below / split];
}

/** A ratio of powers in dB; NaN if either is zero. */
export function decibelsOf(above: number, below: number): number {
  return above > 0 && below > 0 ? 10 * Math.log10(above / below) : Number.NaN;
}

/**
 * The slope of the trend line, in dB. The line is fitted by least squares to the bands' log powers; as power it is
 * `exp(k·f)`, whose mean from a to b is `(exp(k·b) − exp(k·a)) / (k·(b − a))`.
 */
export function tiltOf(logPowers: Float32Array, bandHz: number): number {
  const count = logPowers.length;
  let moment = 0;
  for (let band = 0; band < count; band++) moment += (band - (count - 1) / 2) * logPowers[band];
  const perHz = moment / ((count * (count ** 2 - 1)) / 12) / bandHz;
  const meanFrom = (lowHz: number, highHz: number): number =>
    perHz === 0 ? 1 : (Math.exp(perHz * lowHz) * Math.expm1(perHz * (highHz - lowHz))) / (perHz * (highHz - lowHz));
  return decibelsOf(meanFrom(SPLIT_HZ, count * bandHz), meanFrom(0, SPLIT_HZ));
}
