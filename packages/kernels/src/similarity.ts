import { signalWorkspace } from "./signal-module.ts";

/** The numbers that make one probe: a centre, a lag and a length, in samples. */
export const PROBE_SIZE = 3;

/**
 * For each probe, the normalised correlation between two stretches of the signal that lie a lag apart, either side of
 * a whole-numbered centre. The lag may have a fraction, and the length is rounded up to a multiple of 4.
 * A probe that leaves the signal, finds silence or has a negative lag gives 0.
 */
export function similarities(signal: Float32Array, probes: Float64Array): Float32Array {
  const work = signalWorkspace();
  const count = probes.length / PROBE_SIZE;
  const signalAt = work.put(signal);
  const probesAt = work.putDoubles(probes);
  const outAt = work.reserve(4 * count);
  work.exports.similarity(signalAt, signal.length, probesAt, count, outAt);
  return work.take(outAt, new Float32Array(count));
}

/** Sums over successive runs of samples. */
export interface Moments {
  readonly squares: Float32Array;
  readonly cubes: Float32Array;
  /** The largest magnitude. */
  readonly peaks: Float32Array;
}

/** The moments of each run of `hop` samples, a multiple of 4. The last run is filled up with zeros. */
export function moments(signal: Float32Array, hop: number): Moments {
  const work = signalWorkspace();
  const count = Math.ceil(signal.length / hop);
  const signalAt = work.put(signal, 0, hop);
  const addresses = [work.reserve(4 * count), work.reserve(4 * count), work.reserve(4 * count)];
  work.exports.moments(signalAt, hop, count, ...addresses);
  const [squares, cubes, peaks] = addresses.map((address) => work.take(address, new Float32Array(count)));
  return { squares, cubes, peaks };
}
