import type { Signal } from "@vq/core";
import { moments } from "@vq/kernels";
import { preEmphasize } from "../residual.ts";
import { PITCH_HOP, type PitchBands } from "./candidates.ts";

/** The 5 ms stretches whose level is given, counted from the one that starts at the frame's centre. */
const LEVEL_OFFSETS = [-5, -3, -2, -1, 0, 1, 2, 4];
/** The loudest and quietest 10 ms are sought this many frames to either side. */
const NEAR_FRAMES = 12;
/** Levels are cut off 70 dB below the recording's peak, so that digital silence is like any other pause. */
const LOWEST_POWER = 1e-7;
/** A frame whose low band is 55 dB below the peak is a pause, and is not worth judging. */
const PAUSE_POWER = 3e-6;

/** 1 ms. */
const EXCITATION_HOP = 8;

export const EXCITATION_CUES = 4;
export const FRAME_CUES = LEVEL_OFFSETS.length + 9;

/** The powers of the bands in steps of 5 ms, against the recording's peak. */
export class Levels {
  readonly #low: Float32Array;
  readonly #bass: Float32Array;
  readonly #flat: Float32Array;
  readonly #wide: Float32Array;
  readonly #full: Float32Array;
  readonly #excitations: Float32Array;
  readonly #lowLogarithms: Float32Array;

  constructor(audio: Signal, { low, bass, flat, wide }: PitchBands, peakPower: number) {
    const powers = (samples: Float32Array, hop: number): Float32Array => {
      const { squares } = moments(samples, hop);
      for (let step = 0; step < squares.length; step++)
        squares[step] = squares[step] / (hop * peakPower) + LOWEST_POWER;
      return squares;
    };
    this.#low = powers(low, PITCH_HOP / 2);
    this.#bass = powers(bass, PITCH_HOP / 2);
    this.#flat = powers(flat, PITCH_HOP / 2);
    this.#wide = powers(wide, PITCH_HOP / 2);
    // The first difference, so that an offset does not count.
    this.#full = powers(preEmphasize(audio.samples, 1), PITCH_HOP);
    this.#excitations = moments(flat, EXCITATION_HOP).peaks;
    this.#lowLogarithms = this.#low.map(Math.log);
  }

  isPause(frame: number): boolean {
    return centred(this.#low, frame) < PAUSE_POWER;
  }

  /**
   * Fills `out` with the strongest excitation in each of the two periods before and after a frame, against the frame's
   * strongest. A voice is there from its first closure to its last, and these show on which side of them the frame is.
   */
  describeExcitations(frame: number, lag: number, out: Float32Array): void {
    const peaks = this.#excitations;
    const centre = (frame * PITCH_HOP) / EXCITATION_HOP;
    const reach = Math.max(1, Math.round(lag / EXCITATION_HOP));
    let strongest = 1e-20;
    for (let period = 0; period < EXCITATION_CUES; period++) {
      const first = centre + (period - EXCITATION_CUES / 2) * reach;
      let peak = 0;
      for (let step = Math.max(0, first); step < first + reach && step < peaks.length; step++)
        if (peaks[step] > peak) peak = peaks[step];
      out[period] = peak;
      if (peak > strongest) strongest = peak;
    }
    for (let period = 0; period < EXCITATION_CUES; period++) out[period] = 3 * Math.sqrt(out[period] / strongest) - 2;
  }

  /** Fills `out` with {@link FRAME_CUES} numbers: how the level moves around the frame, and the spectrum's balance. */
  describe(frame: number, out: Float32Array): void {
    const logarithms = this.#lowLogarithms;
    const power = centred(this.#low, frame);
    const level = Math.log(power);
    let loudest = power;
    let quietest = power;
    for (let near = frame - NEAR_FRAMES; near <= frame + NEAR_FRAMES; near++) {
      const nearPower = centred(this.#low, near);
      if (nearPower > loudest) loudest = nearPower;
      if (nearPower < quietest) quietest = nearPower;
    }
    let at = 0;
    for (const offset of LEVEL_OFFSETS) out[at++] = (logarithms[inside(2 * frame + offset, logarithms)] - level) / 2;
    out[at++] = Math.min(0, level) / 3 + 1;
    out[at++] = Math.log(loudest / power) / 3 - 0.5;
    out[at++] = Math.log(power / quietest) / 4 - 1;
    for (let near = frame - 1; near <= frame + 1; near++)
      out[at++] = Math.log(centred(this.#bass, near) / power) / 2 + 0.5;
    out[at++] = Math.log(centred(this.#flat, frame) / power) / 2 + 2;
    out[at++] = Math.log(centred(this.#wide, frame) / power) / 2;
    out[at++] = Math.log(centred(this.#full, frame) / power) / 3 + 0.5;
  }
}

function inside(step: number, powers: Float32Array): number {
  return Math.max(0, Math.min(powers.length - 1, step));
}

function centred(powers: Float32Array, frame: number): number {
  return (powers[inside(2 * frame - 1, powers)] + powers[inside(2 * frame, powers)]) / 2;
}
