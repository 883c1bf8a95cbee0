import { concatenate, type Signal } from "@vq/core";
import { soundingSpans } from "./sounding.ts";

const BLOCK_SECONDS = 0.03;
const LEAST_SHARE_OF_POWER = 0.3;
const MOST_CROSSINGS_PER_SECOND = 3000;

/** The voiced part of running speech, joined up: without silences, then only the 30 ms blocks that are loud and not hiss. */
export function voicedSpeech(speech: Signal): Signal {
  const { rate } = speech;
  // A sample belongs to the time at its middle.
  const sampleAt = (time: number): number => Math.ceil(time * rate - 0.5 - 1e-6);
  const nothing = new Float32Array(0);
  const pieces = soundingSpans(speech).map(({ start, end }) => speech.samples.subarray(sampleAt(start), sampleAt(end)));
  const sounding = concatenate([nothing, ...pieces]);
  const leastPower = LEAST_SHARE_OF_POWER * powerOf(sounding);
  const blocks = Array.from({ length: Math.floor(sounding.length / rate / BLOCK_SECONDS) }, (_, block) =>
    sounding.subarray(sampleAt(block * BLOCK_SECONDS), sampleAt((block + 1) * BLOCK_SECONDS)),
  );
  const voiced = blocks.filter(
    (block) => powerOf(block) > leastPower && zeroCrossings(block) < MOST_CROSSINGS_PER_SECOND * BLOCK_SECONDS,
  );
  return { samples: concatenate([nothing, ...voiced]), rate };
}

function powerOf(samples: Float32Array): number {
  return samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
}

function zeroCrossings(samples: Float32Array): number {
  let count = 0;
  for (let index = 1; index < samples.length; index++) if (samples[index] < 0 !== samples[index - 1] < 0) count++;
  return count;
}
