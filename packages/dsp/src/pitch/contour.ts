import type { Track } from "@vq/core";
import { PROBE_SIZE, similarities } from "@vq/kernels";
import { bestPath } from "../best-path.ts";
import { peakOffset } from "../peak.ts";
import { CANDIDATES, PITCH_HOP, PITCH_RATE } from "./candidates.ts";

/** A frame's states are its candidates, and then this one. */
export const UNVOICED = CANDIDATES;
export const STATES = CANDIDATES + 1;

/** The path search settles a frame this many frames later. */
export const LAG_FRAMES = 20;
/** A shorter voiced stretch is a chance likeness in noise. */
const FEWEST_VOICED_FRAMES = 2;
const REFINING_SECONDS = 0.015;

/** What a change between frames costs, in the unit of the states' own costs. */
export interface ChangeCosts {
  /** For each octave that the pitch moves. */
  readonly perOctave: number;
  /** A move of up to this many octaves is ordinary intonation, and is free. */
  readonly freeOctaves: number;
  /** For starting or stopping the voice. */
  readonly voicing: number;
}

/** The state of each frame on the cheapest path. `costs` has {@link STATES} values a frame. */
export function choosePath(
  lags: Float32Array,
  costs: Float32Array,
  { perOctave, freeOctaves, voicing }: ChangeCosts,
): Uint8Array {
  const octaves = lags.map((lag) => (lag > 0 ? Math.log2(lag) : 0));
  const transition = (frame: number, from: number, to: number): number => {
    if (from === UNVOICED || to === UNVOICED) return from === to ? 0 : voicing;
    const move = Math.abs(octaves[frame * CANDIDATES + to] - octaves[(frame - 1) * CANDIDATES + from]);
    return perOctave * Math.max(0, move - freeOctaves);
  };
  const path = bestPath({ width: STATES, costs, transition }, LAG_FRAMES);
  for (let frame = 0, run = 0; frame <= path.length; frame++) {
    if (frame < path.length && path[frame] !== UNVOICED) {
      run++;
      continue;
    }
    if (run > 0 && run < FEWEST_VOICED_FRAMES) path.fill(UNVOICED, frame - run, frame);
    run = 0;
  }
  return path;
}

/** The pitch along a path, with each period refined by the correlation around it in `band`. */
export function contourOf(path: Uint8Array, lags: Float32Array, band: Float32Array): Track {
  const periods = Float32Array.from(path, (state, frame) =>
    state === UNVOICED ? Number.NaN : lags[frame * CANDIDATES + state],
  );
  // A short period is measured over as many of its multiples as fit into 4 ms, which divides its error.
  const multipleOf = (period: number): number => Math.max(1, Math.floor((0.004 * PITCH_RATE) / period));
  const probes = new Float64Array(3 * PROBE_SIZE * path.length);
  for (let probe = 0; probe < 3 * path.length; probe++) {
    const frame = Math.floor(probe / 3);
    const lag = Math.round(periods[frame] * multipleOf(periods[frame]));
    probes[probe * PROBE_SIZE] = frame * PITCH_HOP;
    probes[probe * PROBE_SIZE + 1] = Number.isNaN(lag) ? -1 : lag + (probe % 3) - 1;
    probes[probe * PROBE_SIZE + 2] = Math.max(REFINING_SECONDS * PITCH_RATE, lag || 0);
  }
  const around = similarities(band, probes);
  const values = periods.map((period, frame) => {
    const [before, at, after] = [around[3 * frame], around[3 * frame + 1], around[3 * frame + 2]];
    if (before === 0 || after === 0 || before + after >= 2 * at) return PITCH_RATE / period;
    const multiple = multipleOf(period);
    return (PITCH_RATE * multiple) / (Math.round(period * multiple) + peakOffset(before, at, after));
  });
  return { values };
}
