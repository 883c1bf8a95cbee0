// A block of speech is kept or dropped on a threshold, and one silence that ends 3 ms later shifts every block after it.
// So these filters follow Praat's closely, where elsewhere any high-pass would do.
import type { Signal } from "@vq/core";
import { resample } from "@vq/dsp";
import { convolve } from "@vq/kernels";

/** Rumble is found at this low rate, where a filter that falls from 32 to 36 Hz is cheap. */
const RUMBLE_RATE = 80;
/** The ringing of the band's edges has died away after this long. */
const RINGING_SECONDS = 0.03;
const BAND = { lowHz: 80, highHz: 8000, smoothingHz: 80 } as const;

/** The signal without what lies below 34 Hz. */
export function withoutRumble(signal: Signal): Signal {
  const slow = resample(signal, RUMBLE_RATE, { passband: 0.8, stopband: 0.9 });
  const rumble = resample(slow, signal.rate, { passband: 0.9, stopband: 1.1 }).samples;
  return { ...signal, samples: signal.samples.map((sample, index) => sample - rumble[index]) };
}

/** The band in which Praat listens for silences: from 80 to 8,000 Hz, with edges in the shape of half a Hann window. */
export function speechBand({ samples, rate }: Signal): Float32Array {
  const reach = Math.round(RINGING_SECONDS * rate);
  const taps = new Float32Array(2 * reach + 1).map((_, index) => {
    // The difference of two raised-cosine low-pass filters. The nudge steps around their two removable poles.
    const time = (index - reach + 1e-4) / rate;
    const ideal =
      (Math.sin(2 * Math.PI * BAND.highHz * time) - Math.sin(2 * Math.PI * BAND.lowHz * time)) / (Math.PI * time);
    return (ideal * Math.cos(2 * Math.PI * BAND.smoothingHz * time)) / (1 - (4 * BAND.smoothingHz * time) ** 2) / rate;
  });
  return convolve(taps, samples, reach);
}
