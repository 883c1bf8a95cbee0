import { RATE_LIMITS, VqError } from "@vq/core";
import type { Channels } from "./channel/choose.ts";

/**
 * Audio to analyse: one channel's samples, several channels' samples, or a file opened with `openAudio` of `@vq/io`.
 * Full scale is ±1, or ±32,768 in an `Int16Array`. The rate is in samples per second.
 */
export type AudioInput =
  | { readonly samples: ArrayLike<number>; readonly rate: number }
  | { readonly channels: readonly ArrayLike<number>[]; readonly rate: number }
  | Channels;

const INT16_FULL_SCALE = 32_768;

const fail = (message: string): VqError => new VqError("config", message);

/** Checks what a caller gave, and offers it as a stream. */
export function channelsOf(audio: AudioInput): Channels {
  const given = Object(audio);
  if (!["samples", "channels", "chunks"].some((field) => field in given)) {
    throw fail("analyze takes the samples with their rate, as in analyze({ samples, rate: 44100 }).");
  }
  const { rate } = audio;
  const { lowest, highest } = RATE_LIMITS;
  if (!Number.isInteger(rate) || rate < lowest || rate > highest) {
    const shown = typeof rate === "string" ? `the text "${rate}"` : rate;
    throw fail(`"rate" is ${shown}. Give the samples per second, a whole number from ${lowest} to ${highest}.`);
  }
  if ("chunks" in audio) return audio;

  const arrays = "samples" in audio ? [audio.samples] : audio.channels;
  if (!Array.isArray(arrays) || arrays.length === 0) throw fail('"channels" must list the samples of each channel.');
  const channels = arrays.map(toFloats);
  const [{ length }] = channels;
  if (channels.some((channel) => channel.length !== length)) throw fail("all channels must have the same length.");
  return { rate, channelCount: channels.length, duration: length / rate, chunks: () => [channels] };
}

function toFloats(samples: ArrayLike<number>): Float32Array {
  const type = ArrayBuffer.isView(samples) ? Object(samples)[Symbol.toStringTag] : undefined;
  if (type === "Float32Array") return samples as Float32Array;
  if (type === "Int16Array") return new Float32Array(samples).map((sample) => sample / INT16_FULL_SCALE);
  if (type === "Uint8Array") throw fail("the samples are bytes. Decode the file first, with openAudio of @vq/io.");
  if (typeof samples !== "object" || !Number.isInteger(samples?.length)) {
    throw fail("the samples must be an array of numbers, such as a Float32Array.");
  }
  for (let index = 0; index < samples.length; index++) {
    if (typeof samples[index] === "number") continue;
    throw fail(`the sample at index ${index} is not a number. Give several channels as { channels, rate }.`);
  }
  return new Float32Array(samples);
}
