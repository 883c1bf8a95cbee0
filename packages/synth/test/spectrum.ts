/** The amplitude at one frequency, through a Hann window over the signal from `start` to `end`, in seconds. */
export function amplitudeAt({ samples, rate }, frequency, start = 0, end = samples.length / rate) {
  const part = samples.subarray(Math.round(start * rate), Math.round(end * rate));
  let [real, imaginary] = [0, 0];
  for (let index = 0; index < part.length; index++) {
    const value = part[index] * Math.sin((Math.PI * index) / part.length) ** 2;
    real += value * Math.cos((2 * Math.PI * frequency * index) / rate);
    imaginary += value * Math.sin((2 * Math.PI * frequency * index) / rate);
  }
  return (4 * Math.hypot(real, imaginary)) / part.length;
}

export const decibels = (ratio) => 20 * Math.log10(ratio);
export const rms = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);

export function tone(frequency, seconds, rate = 16_000) {
  const samples = new Float32Array(seconds * rate).map((_, index) =>
    Math.sin((2 * Math.PI * frequency * index) / rate),
  );
  return { samples, rate };
}
