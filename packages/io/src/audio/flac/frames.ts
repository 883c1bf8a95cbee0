import { type ByteSource, readUpTo } from "../../byte-source.ts";
import { damaged } from "../faults.ts";
import { BitReader } from "./bit-reader.ts";
import { readFrameBody, readFrameHeader } from "./frame.ts";
import type { StreamInfo } from "./stream-info.ts";

/** A frame that passed its checksums. */
export interface Frame {
  /** Its bytes in the file. */
  readonly start: number;
  readonly end: number;
  /** Its samples in the stream. */
  readonly first: number;
  readonly length: number;
  /** Whole numbers, which the next frame overwrites. */
  readonly channels: readonly Float64Array[];
}

const WINDOW_BYTES = 2 ** 17;
/** Each broken frame costs a decoding, so a file made of nothing else must not be searched to its end. */
const MOST_BROKEN_FRAMES = 200;

/** The sound frames that start in a range of bytes, passing over whatever lies between them. */
export async function* framesIn(
  source: ByteSource,
  info: StreamInfo,
  { from, to = source.size }: { from: number; to?: number },
): AsyncGenerator<Frame> {
  const space = Array.from({ length: info.channelCount }, () => new Float64Array(info.longestBlock));
  let broken = 0;
  for (let offset = from; offset < to; ) {
    const windowBytes = Math.min(WINDOW_BYTES, to - offset);
    const bits = new BitReader(await readUpTo(source, offset, windowBytes + info.mostFrameBytes));
    let start = 0;
    while (start < windowBytes) {
      const header = readFrameHeader(bits, start, info);
      if (header) {
        const { first, length, assignment } = header;
        const channels = space.map((channel) => channel.subarray(0, length));
        const end = readFrameBody(bits, { start, assignment, depth: info.depth }, channels);
        if (end !== undefined) {
          yield { start: offset + start, end: offset + end, first, length, channels };
          start = end;
          continue;
        }
        if (++broken > MOST_BROKEN_FRAMES) throw damaged("the FLAC file is damaged throughout");
      }
      start++;
    }
    offset += start;
  }
}

export async function firstFrameIn(
  source: ByteSource,
  info: StreamInfo,
  range: { from: number; to?: number },
): Promise<Frame | undefined> {
  for await (const frame of framesIn(source, info, range)) return frame;
  return undefined;
}

/** Looks in ever longer stretches back from the end, where a tag or half a frame may lie. */
export async function lastFrame(source: ByteSource, info: StreamInfo): Promise<Frame | undefined> {
  let last: Frame | undefined;
  for (let to = source.size, reach = 1024; !last && to > info.framesStart; to -= reach, reach *= 2) {
    for await (const frame of framesIn(source, info, { from: Math.max(info.framesStart, to - reach), to }))
      last = frame;
  }
  return last;
}
