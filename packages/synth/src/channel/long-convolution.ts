import { realFft } from "@vq/kernels";

/** The FFT kernel transforms this many frames at once. */
const BATCH = 4;

/** Convolves by overlap and add, which is the fast way for a filter of thousands of taps. The length is kept. */
export function convolveLong(taps: Float64Array, samples: Float32Array): Float32Array {
  const size = 2 ** Math.ceil(Math.log2(1.5 * taps.length + 4));
  const hop = size - taps.length + 1;
  const frames = new Float32Array(BATCH * size);
  frames.set(taps);
  const response = realFft(frames.subarray(0, size), size);
  const result = new Float32Array(samples.length);

  for (let first = 0; first < samples.length; first += BATCH * hop) {
    frames.fill(0);
    for (let frame = 0; frame < BATCH; frame++) {
      frames.set(samples.subarray(first + frame * hop, first + (frame + 1) * hop), frame * size);
    }
    const spectra = realFft(frames, size);
    for (let frame = 0; frame < BATCH; frame++) {
      const spectrum = spectra.subarray(frame * (size + 2));
      for (let part = 0; part <= size; part += 2) {
        const real = spectrum[part] * response[part] - spectrum[part + 1] * response[part + 1];
        spectrum[part + 1] = spectrum[part] * response[part + 1] + spectrum[part + 1] * response[part];
        spectrum[part] = real;
      }
    }
    // The Hartley transform is its own inverse, so the forward FFT serves for the way back too.
    toHartley(realFft(toHartley(spectra, frames), size), frames);
    for (let frame = 0; frame < BATCH; frame++) {
      const start = first + frame * hop;
      const length = Math.min(size, samples.length - start);
      for (let index = 0; index < length; index++) result[start + index] += frames[frame * size + index] / size;
    }
  }
  return result;
}

/** The Hartley transform is the real part of the Fourier transform minus its imaginary part. */
function toHartley(spectra: Float32Array, frames: Float32Array): Float32Array {
  const size = frames.length / BATCH;
  for (let frame = 0; frame < BATCH; frame++) {
    for (let bin = 0, part = frame * (size + 2); 2 * bin <= size; bin++, part += 2) {
      frames[frame * size + bin] = spectra[part] - spectra[part + 1];
      if (bin > 0) frames[(frame + 1) * size - bin] = spectra[part] + spectra[part + 1];
    }
  }
  return frames;
}
