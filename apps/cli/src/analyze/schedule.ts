import { availableParallelism } from "node:os";
import { isVqError } from "@vq/core";
import { createPool } from "@vq/node";
import type { Recording } from "./corpus.ts";
import type { Job } from "./job.ts";
import { type FileReport, reportFailure, reportOn, reportTask } from "./one-file.ts";

/** Less audio than this, some ten seconds of it, is analysed in about the time that threads take to start. */
const SMALL_JOB_BYTES = 500_000;
/** A smaller file may well be a single block, which workers cannot share. */
const LONG_FILE_BYTES = 12_000_000;

/**
 * Reports on the recordings in their order. Each goes to one worker, but for a file that is more than a worker's share
 * of the whole, whose blocks go to all of them. `onProgress` gets the share of such a file that is done.
 */
export async function* reportsOn(
  recordings: readonly Recording[],
  job: Job,
  onProgress: (share: number) => void,
): AsyncGenerator<FileReport> {
  const total = recordings.reduce((sum, { bytes }) => sum + bytes, 0);
  // A plug-in's code gets threads anyway, so that its crash costs one row.
  const isSmall = total < SMALL_JOB_BYTES && recordings.length > 1 && job.plugins.length === 0;
  const pool = createPool(job.options.workers ?? (isSmall ? 1 : availableParallelism()));
  const staysHere = ({ bytes }: Recording): boolean =>
    pool.workers === 1 || recordings.length === 1 || bytes > Math.max(LONG_FILE_BYTES, total / pool.workers);

  try {
    for (let next = 0; next < recordings.length; ) {
      if (staysHere(recordings[next])) {
        yield await reportOn(recordings[next++], job, { pool, onProgress });
        continue;
      }
      let end = next;
      while (end < recordings.length && !staysHere(recordings[end])) end++;
      const inputs = recordings.slice(next, end).map((recording) => ({ recording, job }));
      for await (const outcome of pool.map(reportTask, inputs)) {
        const recording = recordings[next++];
        if (outcome.status === "fulfilled") yield outcome.value;
        else if (isVqError(outcome.reason)) throw outcome.reason;
        else yield await reportFailure(recording, job, outcome.reason);
      }
    }
  } finally {
    await pool.close();
  }
}
