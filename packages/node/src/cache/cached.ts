import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { encode } from "@vq/core";
import { writeWhole } from "../output/write-whole.ts";
import { packEntry, unpackEntry } from "./entry.ts";
import { type CacheSettings, cacheSettings, trimCache } from "./store.ts";

/**
 * Listing a large cache takes longer than analysing a short file. So a write trims it only by chance, on average this
 * many times while it is filled once, and down to a share of the limit that leaves room until the next time.
 */
const TRIMS_PER_FILL = 64;
const TRIMMED_SHARE = 0.8;

/** A digest of plain data, such as all that a result depends on. Another build of the `vq` command gives another. */
export function fingerprint(data: unknown): string {
  return createHash("sha256")
    .update(encode([process.env.VQ_BUILD, data]))
    .digest("hex");
}

/**
 * Gives the value that is stored for `key`, or else computes and stores it. The key is plain data that holds all that
 * the value depends on. A damaged entry is computed again, and a cache that cannot be written only costs time.
 */
export async function cached<Value>(
  key: unknown,
  compute: () => Value | Promise<Value>,
): Promise<{ value: Value; fromCache: boolean }> {
  const settings = cacheSettings();
  if (settings.limitBytes === 0) return { value: await compute(), fromCache: false };
  const path = join(settings.folder, `${fingerprint(key)}.vqcache`);
  const stored = attempt(() => readEntry(path));
  if (stored) return { value: stored.value as Value, fromCache: true };
  const value = await compute();
  attempt(() => writeEntry(path, value, settings));
  return { value, fromCache: false };
}

function readEntry(path: string): { value: unknown } {
  const value = unpackEntry(readFileSync(path));
  attempt(() => utimesSync(path, new Date(), new Date()));
  return { value };
}

function writeEntry(path: string, value: unknown, { folder, limitBytes }: CacheSettings): void {
  const pieces = packEntry(value);
  const share = pieces.reduce((bytes, { length }) => bytes + length, 0) / limitBytes;
  if (share > TRIMMED_SHARE) return;
  // Measures of patients' voices are for this user alone.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeWhole(path, pieces);
  if (Math.random() < TRIMS_PER_FILL * share) trimCache(TRIMMED_SHARE * limitBytes);
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
