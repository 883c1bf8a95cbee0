import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Over thousands of small tasks, the heap would otherwise grow to several times what is alive. */
export const TASKS_PER_SWEEP = 1000;

let collect: ((options?: { type: "minor" }) => void) | undefined;

/**
 * Frees this thread's dead arrays now: the recent ones, which takes under a millisecond, or all. Left to itself, V8
 * lets some 100 MB of dead audio pile up in each thread, and the system's allocator seldom gives that back.
 */
export function collectGarbage(which: "recent" | "all"): void {
  if (!collect) {
    // The function appears only in contexts that are made from now on.
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc");
  }
  if (which === "all") collect?.();
  else collect?.({ type: "minor" });
}

/**
 * A function that frees all of this thread's garbage on every `calls`-th call. A full collection also throws compiled
 * loops away, so one for each task would cost half as much again as the tasks.
 */
export function collectingEvery(calls: number): () => void {
  let count = 0;
  return () => {
    if (++count % calls === 0) collectGarbage("all");
  };
}
