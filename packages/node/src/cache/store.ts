import { readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { VqError } from "@vq/core";
import envPaths from "env-paths";

const DEFAULT_LIMIT_MEGABYTES = 2000;

/** An entry, or one that a killed run left half written. Nothing else in the folder is vq's to count or delete. */
const ENTRY_NAME = /^[0-9a-f]{64}\.vqcache(\.\w+\.partial)?$/;

/** A generated corpus, in the folder `synthetic`: its name and a digest of its recipes. */
const CORPUS_NAME = /^[a-z0-9]+(-[a-z0-9]+)*-[0-9a-f]{12}$/;

/** Where the cache is, and how large it may grow. */
export interface CacheSettings {
  /** `VQ_CACHE_DIR`, or else the user's cache folder. */
  readonly folder: string;
  /** From `VQ_CACHE_MB`. 0 turns the cache off. */
  readonly limitBytes: number;
}

/** Reads the settings from the environment. */
export function cacheSettings(): CacheSettings {
  const { VQ_CACHE_DIR, VQ_CACHE_MB } = process.env;
  const megabytes = VQ_CACHE_MB ? Number(VQ_CACHE_MB) : DEFAULT_LIMIT_MEGABYTES;
  if (!(megabytes >= 0)) {
    throw new VqError("config", `VQ_CACHE_MB is "${VQ_CACHE_MB}". Give megabytes, such as 500, or 0 for no cache.`);
  }
  return { folder: resolve(VQ_CACHE_DIR || envPaths("vq", { suffix: "" }).cache), limitBytes: megabytes * 1e6 };
}

/** How much the cache holds, or held. */
export interface CacheSize {
  readonly entries: number;
  readonly bytes: number;
}

/** Counts what the cache holds. A synthetic corpus is one entry. */
export function cacheSize(): CacheSize {
  return sizeOf([...listEntries(), ...listCorpora()]);
}

/** Deletes every entry, and the synthetic corpora, which trimming spares since a run may be reading them. */
export function clearCache(): CacheSize {
  const all = [...listEntries(), ...listCorpora()];
  for (const { path } of all) rmSync(path, { recursive: true, force: true });
  if (hasCorpora() && readdirSync(corporaFolder()).length === 0) rmSync(corporaFolder(), { recursive: true });
  return sizeOf(all);
}

/** Deletes the entries that were used longest ago, until at most `keepBytes` are left. Returns what it deleted. */
export function trimCache(keepBytes: number): CacheSize {
  let kept = 0;
  const surplus = listEntries()
    .sort((one, other) => other.usedAt - one.usedAt)
    .filter(({ bytes }) => {
      kept += bytes;
      return kept > keepBytes || keepBytes === 0;
    });
  for (const { path } of surplus) rmSync(path, { force: true });
  return sizeOf(surplus);
}

function listEntries(): { path: string; bytes: number; usedAt: number }[] {
  const { folder } = cacheSettings();
  if (!isFolder(folder)) return [];
  return readdirSync(folder)
    .filter((name) => ENTRY_NAME.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      // Another run may have deleted it meanwhile.
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? [{ path, bytes: stats.size, usedAt: stats.mtimeMs }] : [];
    });
}

function listCorpora(): { path: string; bytes: number }[] {
  const paths = (hasCorpora() ? readdirSync(corporaFolder()) : [])
    .filter((name) => CORPUS_NAME.test(name))
    .map((name) => join(corporaFolder(), name));
  return paths.filter(isFolder).map((path) => {
    const names = readdirSync(path, { recursive: true, encoding: "utf8" });
    const stats = names.map((name) => statSync(join(path, name), { throwIfNoEntry: false }));
    return { path, bytes: stats.reduce((sum, one) => sum + (one?.isFile() ? one.size : 0), 0) };
  });
}

function corporaFolder(): string {
  return join(cacheSettings().folder, "synthetic");
}

function hasCorpora(): boolean {
  return isFolder(cacheSettings().folder) && isFolder(corporaFolder());
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function sizeOf(entries: readonly { bytes: number }[]): CacheSize {
  return { entries: entries.length, bytes: entries.reduce((sum, { bytes }) => sum + bytes, 0) };
}
