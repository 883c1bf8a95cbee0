import { concatenate, VqError } from "@vq/core";
import { type ByteSource, readUpTo, tagAt } from "../byte-source.ts";
import { aiffLayout } from "./aiff.ts";
import type { AudioFile } from "./audio-file.ts";
import { damaged, foreign } from "./faults.ts";
import { openFlac } from "./flac/file.ts";
import { openMp3 } from "./mp3.ts";
import { openNsp } from "./nsp.ts";
import { openOgg } from "./ogg.ts";
import { type PcmLayout, pcmAudio } from "./pcm.ts";
import { sphereLayout } from "./sphere.ts";
import { wavLayout } from "./wav.ts";

/** The extensions, in lower case and with their dot, that mark a file in a folder as a recording. */
export const AUDIO_EXTENSIONS: readonly string[] = [
  ...[".wav", ".wave", ".bwf", ".rf64", ".flac", ".aif", ".aiff", ".aifc", ".sph", ".nist", ".nsp"],
  ...[".mp3", ".ogg", ".oga", ".opus"],
  ...[".m4a", ".aac", ".mp4", ".3gp", ".amr", ".caf", ".webm", ".wma", ".w64", ".au"],
];

type Opener = (source: ByteSource, signature: string) => Promise<AudioFile>;

function uncompressed(layoutOf: (source: ByteSource, signature: string) => Promise<PcmLayout>): Opener {
  return async (source, signature) => pcmAudio(source, await layoutOf(source, signature));
}

function leftToOthers(format: string): Opener {
  return () => Promise.reject(foreign(format));
}

const SIGNATURE_BYTES = 64;

/** Each format by how its files begin, a character to a byte. */
const FORMATS: readonly (readonly [RegExp, Opener])[] = [
  [/^(RIFF|RIFX|RF64|BW64).{4}WAVE/s, uncompressed(wavLayout)],
  [/^fLaC/, openFlac],
  [/^FORM.{4}AIF[FC]/s, uncompressed(aiffLayout)],
  [/^NIST_1A/, uncompressed(sphereLayout)],
  [/^FORMDS16/, openNsp],
  [/^OggS/, openOgg],
  [/^RIFF.{4}AVI /s, leftToOthers("AVI")],
  [/^\xff[\xf4\xf5\xfc\xfd]/, leftToOthers("MP2")],
  [/^.{4}ftyp/s, leftToOthers("M4A")],
  [/^\xff[\xf0\xf1\xf8\xf9]/, leftToOthers("AAC")],
  [/^.E\xdf\xa3/s, leftToOthers("WebM")],
  [/^0&\xb2u/, leftToOthers("WMA")],
  [/^#!AMR/, leftToOthers("AMR")],
  [/^caff/, leftToOthers("CAF")],
  [/^riff\./, leftToOthers("Wave64")],
  [/^\.snd/, leftToOthers("Sun AU")],
];

/** Reads a recording's header. The content decides the format. See also `foreignFormatOf`. */
export async function openAudio(file: ByteSource): Promise<AudioFile> {
  if (file.size === 0) throw damaged("the file is empty");
  const source = await afterId3(await afterId3(file));
  const signature = tagAt(await readUpTo(source, 0, SIGNATURE_BYTES), 0, SIGNATURE_BYTES);
  const format = FORMATS.find(([pattern]) => pattern.test(signature));
  // MP3 alone has no signature.
  const audio = await (format ? format[1](source, signature) : openMp3(source));
  if (audio) return audio;
  throw new VqError("input", "this is not audio in a format that vq knows. Save the recording as WAV or FLAC.");
}

/** All of a recording at once, an array per channel. For a long one, use its `chunks`. */
export async function readChannels(audio: AudioFile): Promise<Float32Array[]> {
  if (audio.read) return audio.read(0, Number.POSITIVE_INFINITY);
  const chunks: Float32Array[][] = [];
  for await (const chunk of audio.chunks()) chunks.push(chunk);
  return Array.from({ length: audio.channelCount }, (_, channel) => concatenate(chunks.map((chunk) => chunk[channel])));
}

/** Taggers put an ID3v2 tag before MP3, AAC and even FLAC, now and then twice. Its size is written seven bits to a byte. */
async function afterId3(source: ByteSource): Promise<ByteSource> {
  const header = await readUpTo(source, 0, 10);
  if (tagAt(header, 0, 3) !== "ID3") return source;
  const footerBytes = header[5] & 0x10 ? 10 : 0;
  const skipped = 10 + header.subarray(6).reduce((size, byte) => size * 128 + (byte & 127), 0) + footerBytes;
  if (skipped >= source.size) throw damaged("the file ends before its audio begins");
  return { size: source.size - skipped, read: (start, end) => source.read(start + skipped, end + skipped) };
}
