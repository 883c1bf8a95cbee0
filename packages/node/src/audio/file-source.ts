import { createHash } from "node:crypto";
import { accessSync, closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { VqError } from "@vq/core";
import { type ByteSource, bytesSource } from "@vq/io";

/** A file up to this size is read once and held. A larger one is read a piece of this size at a time. */
const PIECE_BYTES = 2 ** 23;

/** A file's bytes. It holds no file open between reads, so there is nothing to close. */
export async function fileSource(path: string): Promise<ByteSource> {
  const stats = statSync(path);
  accessSync(path, constants.R_OK);
  if (!stats.isFile()) throw new VqError("input", "this is a folder, a pipe or a device, not a file.");

  async function read(start: number, end: number): Promise<Uint8Array> {
    const bytes = Buffer.allocUnsafeSlow(end - start);
    const descriptor = openSync(path, "r");
    try {
      return new Uint8Array(bytes.buffer, 0, readSync(descriptor, bytes, 0, bytes.length, start));
    } finally {
      closeSync(descriptor);
    }
  }
  return stats.size <= PIECE_BYTES ? bytesSource(await read(0, stats.size)) : { size: stats.size, read };
}

/** The SHA-256 of all the bytes, in hexadecimal. */
export async function hashOf(source: ByteSource): Promise<string> {
  const hash = createHash("sha256");
  for (let start = 0; start < source.size; start += PIECE_BYTES) {
    hash.update(await source.read(start, Math.min(start + PIECE_BYTES, source.size)));
  }
  return hash.digest("hex");
}
