import { resample } from "@vq/dsp";
import { lfFlow, solveLf } from "../src/index.ts";

const RATE = 16_000;
const OVERSAMPLING = 8;

/** A band-limited train of equal LF pulses with its closures, which keep clear of the ends. */
export function lfTrain(shape, { f0, ee = 0.1, seconds = 0.1, phase = 0 }) {
  const pulse = solveLf(shape);
  const fine = OVERSAMPLING * RATE;
  const flowAt = (index) => lfFlow(pulse, ((index * f0) / fine + phase + 1) % 1);
  const samples = new Float32Array(Math.round(seconds * fine)).map(
    (_, index) => (ee * fine * (flowAt(index + 0.5) - flowAt(index - 0.5))) / f0,
  );
  const all = Array.from({ length: Math.ceil(seconds * f0) + 1 }, (_, cycle) => (cycle + pulse.te - phase) / f0);
  const times = Float64Array.from(all.filter((time) => time > 0.005 + 2 / f0 && time < seconds - 0.005 - 2 / f0));
  return {
    source: resample({ samples, rate: fine }, RATE),
    pulses: { times, periods: new Float32Array(times.length).fill(1 / f0) },
    pulse,
  };
}

/** The source through a man's /a/, with unit gain at 0 Hz. */
export function throughTract({ samples, rate }) {
  const speech = Float64Array.from(samples);
  for (const [frequency, bandwidth] of [
    [700, 80],
    [1200, 90],
    [2600, 130],
    [3400, 180],
    [4500, 250],
    [5500, 300],
    [6500, 350],
    [7500, 400],
  ]) {
    const radius = Math.exp((-Math.PI * bandwidth) / rate);
    const [first, second] = [2 * radius * Math.cos((2 * Math.PI * frequency) / rate), -(radius ** 2)];
    for (let at = 0; at < speech.length; at++) {
      speech[at] = (1 - first - second) * speech[at] + first * (speech[at - 1] ?? 0) + second * (speech[at - 2] ?? 0);
    }
  }
  return { samples: Float32Array.from(speech), rate };
}
