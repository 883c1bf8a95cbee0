import { ANALYSIS_RATE, type Random, readFrame, type Signal } from "@vq/core";
import { hann, LinearPredictor, preEmphasize } from "@vq/dsp";
import { addNoise, applyChannel, randomChannel, speechLevel, telephoneBand } from "@vq/synth";

/** The mains, and the transformers and lamps that buzz at twice its frequency. */
const HUM_HZ = [50, 50, 60, 60, 100, 120];
const WHISPER = { order: 16, windowSamples: 400, hopSamples: 80 } as const;

/** The voice through a random room, microphone and line, with noise. */
export function degrade(clean: Signal, random: Random): Signal {
  const { room, noise: _, ...microphone } = randomChannel(random);
  let audio = applyChannel(clean, { ...microphone, ...(random.uniform() < 0.4 && { room }) });
  if (random.uniform() < 0.5) audio = shiftPhase(audio, random);
  if (random.uniform() < 0.4) audio = addFrication(audio, random);
  if (random.uniform() < 0.15) audio = telephoneBand(audio);
  const noise = roomNoise(audio.samples.length, random);
  const gain = speechLevel(audio) * 10 ** (-random.uniform(6, 55) / 20);
  return { ...audio, samples: audio.samples.map((sample, index) => sample + gain * noise.samples[index]) };
}

/** A first-order all-pass filter. Recording chains bend the phase of low harmonics, which reshapes every cycle. */
function shiftPhase({ samples, rate }: Signal, random: Random): Signal {
  const pole = Math.exp((-2 * Math.PI * random.uniform(30, 300)) / rate);
  const shifted = new Float32Array(samples.length);
  for (let index = 1; index < samples.length; index++)
    shifted[index] = samples[index - 1] + pole * (shifted[index - 1] - samples[index]);
  return { samples: shifted, rate };
}

/** Swells of hiss, as in a voiced fricative, which say nothing about whether the folds vibrate. */
function addFrication(audio: Signal, random: Random): Signal {
  const samples = audio.samples.slice();
  const level = speechLevel(audio);
  for (let first = 0; first < samples.length; ) {
    const length = random.uniform(0.04, 0.15) * audio.rate;
    const size = level * 10 ** (random.uniform(-30, -5) / 20);
    const tilt = random.uniform(0.5, 1);
    for (let step = 0, before = 0; step < length && first + step < samples.length; step++) {
      const now = random.uniform(-1, 1);
      samples[first + step] += size * Math.sin((Math.PI * step) / length) * (now - tilt * before);
      before = now;
    }
    first += Math.round(length + random.uniform(0, 0.3) * audio.rate);
  }
  return { ...audio, samples };
}

/** Hiss, rumble or both, sometimes with mains hum, at an RMS near 1. */
export function roomNoise(length: number, random: Random, humShare = 0.25): Signal {
  const silence = { samples: new Float32Array(length), rate: ANALYSIS_RATE };
  const { samples } = addNoise(
    silence,
    { snrDb: 0, color: random.pick(["white", "pink"] as const), seed: random.index(2 ** 31) },
    1,
  );
  if (random.uniform() < 0.35) {
    const memory = 1 - 0.2 * 0.05 ** random.uniform();
    for (let index = 1; index < length; index++) samples[index] += memory * samples[index - 1];
  }
  const rms = (): number => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / length);
  if (random.uniform() < humShare) {
    const humHz = random.pick(HUM_HZ);
    const size = rms() * 10 ** random.uniform(-0.5, 2);
    for (let harmonic = 1; harmonic <= 5; harmonic++) {
      const amplitude = (size * random.uniform() ** harmonic) / harmonic;
      const phase = random.uniform(0, 2 * Math.PI);
      for (let index = 0; index < length; index++) {
        samples[index] += amplitude * Math.sin(phase + (2 * Math.PI * harmonic * humHz * index) / ANALYSIS_RATE);
      }
    }
  }
  const scale = 1 / rms();
  return { samples: samples.map((sample) => scale * sample), rate: ANALYSIS_RATE };
}

/** The speech's formants and loudness, excited by noise alone. An open glottis damps the formants. */
export function whisper({ samples, rate }: Signal, random: Random): Signal {
  const { order, windowSamples, hopSamples } = WHISPER;
  const tilted = preEmphasize(samples, random.uniform(0.9, 1));
  const damping = random.uniform(0.975, 0.995);
  const predictor = new LinearPredictor(order);
  const frame = new Float32Array(windowSamples);
  const whispered = new Float32Array(samples.length);
  for (let first = order; first + hopSamples <= samples.length; first += hopSamples) {
    predictor.fit(readFrame(tilted, first - windowSamples / 2, frame), hann(windowSamples));
    const deviation = Math.sqrt(predictor.error / windowSamples);
    const damped = predictor.coefficients.map((coefficient, lag) => coefficient * damping ** lag);
    for (let index = first; index < first + hopSamples; index++) {
      let sample = random.normal(0, deviation);
      for (let lag = 1; lag <= order; lag++) sample -= damped[lag] * whispered[index - lag];
      whispered[index] = sample;
    }
  }
  return { samples: whispered, rate };
}
