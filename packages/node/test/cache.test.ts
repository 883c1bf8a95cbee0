import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { cached, cacheSize, clearCache, trimCache } from "../src/index.ts";
import { scratch } from "./scratch.ts";

const value = { track: Float32Array.of(1, Number.NaN), times: Float64Array.of(0.1), missing: "why" };
const isHit = async (key) => (await cached(key, () => value)).fromCache;

test("a value comes back exactly, for its key alone", async () => {
  scratch();
  await cached(["a", 1], () => value);
  expect(await cached(["a", 1], () => expect.unreachable())).toEqual({ value, fromCache: true });
  expect(await isHit(["a", 2])).toBe(false);
});

test("any damage makes an entry be computed again", async () => {
  const at = scratch();
  await isHit("key");
  const entry = at("cache", readdirSync(at("cache"))[0]);
  const bytes = readFileSync(entry);
  const flipped = Array.from(bytes, (_, place) => bytes.map((byte, index) => (index === place ? byte ^ 4 : byte)));
  for (const damaged of [...flipped, bytes.subarray(0, 20), "", new Uint8Array(4), new Uint8Array(bytes.length)]) {
    writeFileSync(entry, damaged);
    expect(await cached("key", () => value)).toEqual({ value, fromCache: false });
  }
  expect(await isHit("key")).toBe(true);
});

test("a cache that cannot be written, or is off, fails nothing", async () => {
  const at = scratch({ cache: "a file in the way" });
  expect([await isHit("key"), await isHit("key"), cacheSize().entries]).toEqual([false, false, 0]);
  vi.stubEnv("VQ_CACHE_DIR", at("other"));
  vi.stubEnv("VQ_CACHE_MB", "0");
  expect([await isHit("key"), await isHit("key")]).toEqual([false, false]);
});

test("it stays under its limit by dropping what was used longest ago, and never a user's files", async () => {
  const at = scratch({ "cache/notes.txt": "mine" });
  vi.stubEnv("VQ_CACHE_MB", "0.1");
  const store = (key) => cached(key, () => new Uint8Array(30_000));
  await store("old");
  await store("used");
  for (const name of readdirSync(at("cache"))) utimesSync(at("cache", name), 1, 1);
  await store("used");
  await store("new");
  expect(cacheSize().bytes).toBeLessThan(100_000);
  expect([(await store("used")).fromCache, (await store("old")).fromCache]).toEqual([true, false]);
  trimCache(0);
  expect(readdirSync(at("cache"))).toEqual(["notes.txt"]);
});

test("synthetic corpora are counted and cleared, but not trimmed away under a run", async () => {
  const corpus = "cache/synthetic/wester1998-0123456789ab";
  const at = scratch({ [`${corpus}/manifest.csv`]: "12345", [`${corpus}/audio/a.wav`]: "123" });
  trimCache(0);
  expect(cacheSize()).toEqual({ entries: 1, bytes: 8 });
  await isHit("key");
  expect([clearCache().entries, readdirSync(at("cache"))]).toEqual([2, []]);

  const other = scratch({ [`${corpus}/manifest.csv`]: "12345", "cache/synthetic/mine/a.wav": "mine" });
  expect([clearCache(), readdirSync(other("cache/synthetic"))]).toEqual([{ entries: 1, bytes: 5 }, ["mine"]]);
});
