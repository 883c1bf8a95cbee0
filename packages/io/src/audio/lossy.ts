import { type AudioFile, requireWithinLimits } from "./audio-file.ts";
import { damaged } from "./faults.ts";

/** What the decoders of `@audio` have in common. */
interface Decoder {
  decode(bytes: Uint8Array): { channelData: Float32Array[] };
  flush?(): { channelData: Float32Array[] };
  free(): void;
}

/** A recording that a library decodes from its start. */
export interface LossyStream extends Pick<AudioFile, "format" | "rate" | "channelCount" | "warnings"> {
  /** Loads the library, which takes longer than analysing a short WAV file. */
  load(): Promise<{ decoder(): Promise<Decoder> }>;
  /** The file's frames or pages, without what is damaged, which the libraries would pass over in silence. */
  packets(): AsyncIterable<Uint8Array>;
}

/** Room for the longest Ogg page, and for some seconds of speech at usual bit rates. */
const BATCH_BYTES = 2 ** 16;

export function lossyAudio(stream: LossyStream): AudioFile {
  const { format, rate, channelCount, warnings } = stream;
  requireWithinLimits(stream);

  async function* chunks(): AsyncGenerator<Float32Array[]> {
    let decoded = 0;
    for await (const channels of decode(stream)) {
      if (!channels[0]?.length) continue;
      if (channels.length < channelCount) throw damaged(`the ${format} stream changes its number of channels`);
      decoded += channels[0].length;
      requireWithinLimits({ rate, channelCount, length: decoded });
      // The MP3 decoder gives mono twice.
      yield channels.slice(0, channelCount);
    }
    requireWithinLimits({ rate, channelCount, length: decoded });
  }

  return { format, rate, channelCount, warnings, chunks };
}

async function* decode({ format, load, packets }: LossyStream): AsyncGenerator<Float32Array[]> {
  const decoder = await (await load()).decoder();
  const attempt = (step: () => { channelData: Float32Array[] } | undefined): Float32Array[] => {
    try {
      return step()?.channelData ?? [];
    } catch {
      throw damaged(`the ${format} stream cannot be decoded`);
    }
  };
  try {
    for await (const batch of batches(packets())) yield attempt(() => decoder.decode(batch));
    yield attempt(() => decoder.flush?.());
  } finally {
    decoder.free();
  }
}

async function* batches(packets: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let [batch, size] = [new Uint8Array(BATCH_BYTES), 0];
  for await (const packet of packets) {
    if (size + packet.length > BATCH_BYTES) {
      yield batch.subarray(0, size);
      [batch, size] = [new Uint8Array(BATCH_BYTES), 0];
    }
    batch.set(packet, size);
    size += packet.length;
  }
  yield batch.subarray(0, size);
}
