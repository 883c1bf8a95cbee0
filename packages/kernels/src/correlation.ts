import { signalWorkspace } from "./signal-module.ts";

/** Fills `out[k] = Σ pattern[i]·signal[i + k]`. The signal is taken as zero past its end. */
export function correlate(pattern: Float32Array, signal: Float32Array, out: Float32Array): Float32Array {
  return slide(pattern, signal, 0, out);
}

/**
 * An FIR filter whose output is moved `delay` samples earlier: `out[n] = Σ taps[i]·signal[n + delay − i]`, with zeros
 * around the signal. A delay of half the filter's length centres it.
 */
export function convolve(taps: Float32Array, signal: Float32Array, delay = 0): Float32Array {
  return slide(taps.toReversed(), signal, taps.length - 1 - delay, new Float32Array(signal.length));
}

function slide(pattern: Float32Array, signal: Float32Array, zerosBefore: number, out: Float32Array): Float32Array {
  const work = signalWorkspace();
  const zerosAfter = Math.max(0, out.length + pattern.length - 1 - zerosBefore - signal.length);
  const patternAt = work.put(pattern);
  const signalAt = work.put(signal, zerosBefore, zerosAfter);
  const outAt = work.reserve(4 * out.length);
  work.exports.correlate(patternAt, pattern.length, signalAt, outAt, out.length);
  return work.take(outAt, out);
}

/** Fills `out` with the autocorrelation of the windowed frame from lag 0, in double precision. */
export function autocorrelate(frame: Float32Array, window: Float32Array, out: Float64Array): Float64Array {
  const work = signalWorkspace();
  const frameAt = work.put(frame);
  const windowAt = work.put(window);
  const doublesAt = work.reserve(8 * (window.length + out.length + 16));
  const outAt = work.reserve(8 * out.length);
  work.exports.autocorrelate(frameAt, windowAt, window.length, doublesAt, outAt, out.length);
  return work.takeDoubles(outAt, out);
}

/** A filter for each of the `up` positions that an output sample can have between two input samples. */
export interface FilterBank {
  readonly up: number;
  readonly down: number;
  /** `up` rows of one length, which is a multiple of 8. */
  readonly rows: Float32Array;
  /** How many input samples a row reaches back from its position. */
  readonly lead: number;
}

/** Fills `out[n] = Σ rows[n·down mod up][i]·signal[⌊n·down / up⌋ − lead + i]`, with zeros around the signal. */
export function polyphase({ up, down, rows, lead }: FilterBank, signal: Float32Array, out: Float32Array): Float32Array {
  const work = signalWorkspace();
  const taps = rows.length / up;
  const zerosAfter = Math.max(0, Math.ceil((out.length * down) / up) + taps - lead - signal.length);
  const rowsAt = work.put(rows);
  const signalAt = work.put(signal, lead, zerosAfter);
  const outAt = work.reserve(4 * out.length);
  work.exports.polyphase(signalAt, rowsAt, taps, up, down, outAt, out.length);
  return work.take(outAt, out);
}
