import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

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
