import type { Span } from "@vq/core";

/** The closest zoom shows a few glottal cycles. */
const SHORTEST_VIEW = 0.03;

/** A span of the given length around a time, moved or cut to lie inside the recording. */
export function spanAround(centre: number, length: number, duration: number): Span {
  const kept = Math.min(duration, Math.max(SHORTEST_VIEW, length));
  const start = Math.max(0, Math.min(duration - kept, centre - kept / 2));
  return { start, end: Math.min(duration, start + kept) };
}

/** The stretch between two times in either order, to the millisecond. Undefined if it holds less than a frame. */
export function stretchBetween(one: number, other: number, duration: number): Span | undefined {
  const [start, end] = [Math.min(one, other), Math.max(one, other)].map((time) =>
    Math.max(0, Math.min(duration, Math.round(1000 * time) / 1000)),
  );
  return end - start >= 0.01 ? { start, end } : undefined;
}

/** Runs a job on request, but never two at once. Requests that come during a run make one more run. */
export function latestOnly(job: () => Promise<void>): () => Promise<void> {
  let [isRunning, isAsked] = [false, false];
  return async () => {
    isAsked = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isAsked) {
        isAsked = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
}
