import { createRandom, frameCount, type Signal } from "@vq/core";

const RATE = 16_000;

/** Half a second of equal harmonics in white noise, so that every band has the same HNR. `gainAt` shapes the harmonics. */
export function noisyHarmonics(f0: number, hnrDb: number, gainAt = (_hz: number) => 1): Signal {
  const random = createRandom("harmonics", f0, hnrDb);
  const count = Math.floor((RATE / 2 - 50) / f0);
  const deviation = Math.sqrt(count / 2 / 10 ** (hnrDb / 10));
  const samples = new Float32Array(RATE / 2).map(() => 0.003 * random.normal(0, deviation));
  for (let hz = f0; hz <= count * f0; hz += f0) {
    const [phase, amplitude] = [random.uniform(0, 2 * Math.PI), 0.003 * gainAt(hz)];
    for (let index = 0; index < samples.length; index++)
      samples[index] += amplitude * Math.cos(phase + (2 * Math.PI * hz * index) / RATE);
  }
  return { samples, rate: RATE };
}

export const steadyPitch = (signal: Signal, f0: number) => ({ values: new Float32Array(frameCount(signal)).fill(f0) });
export const amplified = ({ samples, rate }: Signal, gain: number) => ({
  samples: samples.map((sample) => gain * sample),
  rate,
});
/** The frames whose windows lie inside the half second. */
export const MIDDLE = { start: 0.05, end: 0.45 };
