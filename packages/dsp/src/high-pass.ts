import type { Signal } from "@vq/core";

/** Added to the filter's input so that its state never decays into the denormal numbers, which are slow. */
const DENORMAL_GUARD = 1e-30;

/**
 * Removes an offset and rumble without shifting any phase: a second-order Butterworth filter runs forwards and then
 * backwards, which gives −6 dB at the cut-off and 24 dB an octave below it. It rings for about 3 / cutoffHz seconds.
 */
export function highPass(signal: Signal, cutoffHz: number): Signal {
  const warped = Math.tan((Math.PI * cutoffHz) / signal.rate);
  const gain = 1 / (1 + Math.SQRT2 * warped + warped ** 2);
  const feedback1 = 2 * (1 - warped ** 2) * gain;
  const feedback2 = -(1 - Math.SQRT2 * warped + warped ** 2) * gain;
  const samples = new Float32Array(signal.samples.length);

  function sweep(input: Float32Array, first: number, step: number): void {
    // Starting from the first sample's value keeps an offset from entering as a step.
    let in1 = input[first];
    let in2 = in1;
    let out1 = 0;
    let out2 = 0;
    for (let index = first, left = input.length; left > 0; index += step, left--) {
      const in0 = input[index];
      const out0 = gain * (in0 - 2 * in1 + in2) + DENORMAL_GUARD + feedback2 * out2 + feedback1 * out1;
      samples[index] = out0;
      in2 = in1;
      in1 = in0;
      out2 = out1;
      out1 = out0;
    }
  }
  sweep(signal.samples, 0, 1);
  sweep(samples, samples.length - 1, -1);
  return { ...signal, samples };
}
