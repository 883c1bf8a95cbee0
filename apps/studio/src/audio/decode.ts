import type { Source } from "../engine/source.ts";
import type { RemoteEngine } from "../engine/start.ts";

/** A file as the engine takes it. Only a page can use the browser's decoder, which reads M4A, Ogg and WebM. */
export async function sourceOf(file: Blob, engine: RemoteEngine): Promise<Source> {
  const rate = await engine.probe(file);
  if (rate === undefined) return file;
  try {
    const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer());
    return { rate, channels: Array.from({ length: buffer.numberOfChannels }, (_, at) => buffer.getChannelData(at)) };
  } catch {
    throw new Error("this browser cannot decode the file. Save the recording as WAV or FLAC");
  }
}
