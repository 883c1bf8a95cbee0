import { existsSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { VqError } from "@vq/core";
import * as z from "zod";

// A journal is JSON lines: a heading that says who writes what, and then a checkpoint for each item that is done.

/** How far the outputs had got when an item was done. */
export interface Checkpoint {
  /** Stands for the item as it was then. */
  readonly stamp: string;
  /** The bytes in each output. */
  readonly sizes: readonly number[];
  readonly failed: boolean;
}

/** The text of a journal that this process keeps. */
export function journalText(run: string, checkpoints: readonly Checkpoint[]): string {
  return [{ run, host: hostname(), pid: process.pid }, ...checkpoints].map(journalLine).join("");
}

export function journalLine(entry: object): string {
  return `${JSON.stringify(entry)}\n`;
}

/** The checkpoints up to any damage; undefined if another command left them. Throws if a run still keeps the journal. */
export function readJournal(path: string, run: string): Checkpoint[] | undefined {
  if (!existsSync(path)) return undefined;
  const [first, ...lines] = readFileSync(path, "utf8").split("\n");
  const heading = parse(z.object({ run: z.string(), host: z.string(), pid: z.int().positive() }), first);
  if (heading?.host === hostname() && heading.pid !== process.pid && isRunning(heading.pid)) {
    const message = `another vq (process ${heading.pid}) is writing this output. Give each run its own. If none is running, delete this file.`;
    throw new VqError("config", message, { file: path });
  }
  if (heading?.run !== run) return undefined;

  const checkpoint = z.object({ stamp: z.string(), sizes: z.array(z.int()), failed: z.boolean() });
  const checkpoints: Checkpoint[] = [];
  for (const line of lines) {
    const entry = parse(checkpoint, line);
    if (!entry) break;
    checkpoints.push(entry);
  }
  return checkpoints;
}

function parse<Entry>(schema: z.ZodType<Entry>, line: string): Entry | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
