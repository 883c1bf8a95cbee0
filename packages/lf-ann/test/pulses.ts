import { isPlausible, lfDerivative, solveLf } from "@vq/glottal";
import fc from "fast-check";

const STEPS = 2000;

export const between = (low, high) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => low + ((high - low) * step) / 1000);
export const shapes = () =>
  fc.record({ ra: between(0.005, 0.15), rk: between(0.15, 0.55), rg: between(0.75, 1.8) }).filter(isPlausible);

/** H1 to H8 as the pulse's Fourier series has them, which owes nothing to the code that made the training pulses. */
export function fourierSeries(shape, ee = 1) {
  const pulse = solveLf(shape);
  return new Float32Array(8).map((_, index) => {
    let [real, imaginary] = [0, 0];
    for (let time = 0.5 / STEPS; time < 1; time += 1 / STEPS) {
      real += lfDerivative(pulse, time) * Math.cos(2 * Math.PI * (index + 1) * time);
      imaginary += lfDerivative(pulse, time) * Math.sin(2 * Math.PI * (index + 1) * time);
    }
    return (2 * ee * Math.hypot(real, imaginary)) / STEPS;
  });
}
