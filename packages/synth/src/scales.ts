/** The ratio of amplitudes that a level in dB stands for. */
export function amplitudeOfDb(levelDb: number): number {
  return 10 ** (levelDb / 20);
}

/** The nearest value from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
