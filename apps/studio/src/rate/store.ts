import { clear, createStore, get, setMany, type UseStore } from "idb-keyval";
import type { ListeningTest } from "./listening-test.ts";

/** Ratings are in local storage, which writes at once: a reload straight after a key press loses nothing. */
const KEY = "vq-listening-test";

const recordings = (): UseStore => createStore(KEY, "recordings");

export function storedTest(): ListeningTest | undefined {
  const test = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? undefined;
  if (test === undefined || test.version === 1) return test;
  throw new Error("this browser holds a listening test from a newer vq. Open it with that one");
}

/** Changes the test as it is stored now, so that no tab writes over another's ratings. */
export function changeTest(change: (test: ListeningTest) => void): void {
  const test = storedTest();
  if (!test) return;
  change(test);
  localStorage.setItem(KEY, JSON.stringify(test));
}

export async function storeTest(test: ListeningTest, files: readonly File[]): Promise<void> {
  if (storedTest()) throw new Error("a test is under way in another tab. Reload this page to go on with it");
  try {
    await setMany([...files.entries()], recordings());
    localStorage.setItem(KEY, JSON.stringify(test));
  } catch {
    throw new Error("the browser has no room to keep these recordings. Choose fewer, or leave private browsing");
  }
  // Asks the browser not to clear the test when the disk gets full.
  void navigator.storage?.persist();
}

export async function storedRecording(index: number): Promise<File> {
  const file = await get<File>(index, recordings());
  if (!file) throw new Error("the browser no longer holds it");
  return file;
}

export async function discardTest(): Promise<void> {
  await clear(recordings());
  localStorage.removeItem(KEY);
}
