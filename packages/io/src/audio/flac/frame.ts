import { cyclicChecksum } from "../checksum.ts";
import type { BitReader } from "./bit-reader.ts";
import type { StreamInfo } from "./stream-info.ts";
import { readSubframe } from "./subframe.ts";

/** A frame's place in the stream, in samples per channel, and how its channels are coded. */
export interface FrameHeader {
  readonly first: number;
  readonly length: number;
  readonly assignment: number;
}

/** The assignments below these are that many independent channels, less one. */
const [LEFT_SIDE, SIDE_RIGHT, MID_SIDE] = [8, 9, 10];
/** Even a frame of silence takes this many, which bounds how many samples a file can hold. */
export const LEAST_FRAME_BYTES = 9;
const LONGEST_HEADER_BYTES = 16;
/** x⁸ + x² + x + 1, and x¹⁶ + x¹⁵ + x² + 1. */
const [headerChecksum, frameChecksum] = [cyclicChecksum(0x07 << 24), cyclicChecksum(0x8005 << 16)];

/** The header at a byte (RFC 9639, section 9.1), if one that suits the stream is there. */
export function readFrameHeader(bits: BitReader, start: number, info: StreamInfo): FrameHeader | undefined {
  const { bytes } = bits;
  if (start + LEAST_FRAME_BYTES > bytes.length || bytes[start] !== 0xff || bytes[start + 1] >> 1 !== 0x7c) return;
  const header = bytes.subarray(start, start + LONGEST_HEADER_BYTES);
  const [lengthCode, rateCode, assignment] = [header[2] >> 4, header[2] & 15, header[3] >> 4];

  // The frame's number, or its first sample's, is coded like a UTF-8 character.
  const leadingOnes = Math.clz32(~header[4] << 24);
  let number = header[4] & (127 >> leadingOnes);
  let at = 5;
  for (; at < 4 + leadingOnes; at++) number = number * 64 + (header[at] & 63);

  let length = lengthCode === 1 ? 192 : lengthCode < 6 ? 144 << lengthCode : 1 << lengthCode;
  if (lengthCode === 6) length = header[at++] + 1;
  if (lengthCode === 7) length = header[at++] * 256 + header[at++] + 1;
  at += rateCode === 12 ? 1 : rateCode > 12 ? 2 : 0;

  const channelCount = assignment < LEFT_SIDE ? assignment + 1 : assignment <= MID_SIDE ? 2 : 0;
  const suits = lengthCode > 0 && length <= info.longestBlock && channelCount === info.channelCount;
  if (!suits || headerChecksum(header.subarray(0, at + 1)) !== 0) return;
  bits.position = 8 * (start + at + 1);
  return { first: header[1] & 1 ? number : number * info.longestBlock, length, assignment };
}

/** Decodes the frame whose header was just read from `start`. Gives the byte after it, or nothing if it is damaged. */
export function readFrameBody(
  bits: BitReader,
  { start, assignment, depth }: { start: number; assignment: number; depth: number },
  channels: Float64Array[],
): number | undefined {
  const side = assignment < LEFT_SIDE ? -1 : assignment === SIDE_RIGHT ? 0 : 1;
  try {
    for (const [index, channel] of channels.entries()) readSubframe(bits, depth + (index === side ? 1 : 0), channel);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const end = Math.ceil(bits.position / 8) + 2;
  if (end > bits.bytes.length || frameChecksum(bits.bytes.subarray(start, end)) !== 0) return undefined;
  if (side >= 0) separateStereo(assignment, channels[0], channels[1]);
  return end;
}

/** side = left − right, and mid = ⌊(left + right) / 2⌋. */
function separateStereo(assignment: number, first: Float64Array, second: Float64Array): void {
  for (let index = 0; index < first.length; index++) {
    if (assignment === SIDE_RIGHT) first[index] += second[index];
    else {
      if (assignment === MID_SIDE) first[index] += Math.ceil(second[index] / 2);
      second[index] = first[index] - second[index];
    }
  }
}
