import type { StageUse } from "@vq/core";
import { InvalidArgumentError } from "commander";
import { numberOf } from "../arguments.ts";

/** The options of `vq analyze`, parsed. They are plain data, which goes to the workers. */
export interface Options {
  readonly out?: string;
  readonly frames?: string;
  readonly pulses?: string;
  readonly html?: string;
  readonly writeTextgrid?: string;
  readonly writeSource?: string;
  readonly measures?: readonly string[];
  readonly model?: string;
  readonly plugin?: readonly string[];
  readonly stage?: readonly StageUse[];
  readonly f0Range?: readonly [number, number];
  readonly channel?: number;
  readonly tier?: string;
  /** The source of a regular expression that is anchored at both ends. */
  readonly labels?: string;
  readonly textgrids?: string;
  readonly window?: number;
  readonly step?: number;
  readonly points?: number;
  readonly workers?: number;
  readonly shard?: { readonly index: number; readonly count: number };
}

export function parseF0Range(text: string): Options["f0Range"] {
  const [low, high, ...rest] = text.split(/[:-]/).map(numberOf);
  if (rest.length === 0 && low > 0 && high > low) return [low, high];
  throw new InvalidArgumentError("Give the lowest and the highest pitch in Hz, such as 75:600.");
}

export function parseShard(text: string): Options["shard"] {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give this shard's number, counted from 1, and the number of shards, such as 2/8.");
}

export function parseLabels(pattern: string): string {
  try {
    return `^(?:${new RegExp(pattern.normalize(), "su").source})$`;
  } catch {
    throw new InvalidArgumentError(
      'Give a regular expression, such as "a|e|i". Put \\ before a literal ? * + ( [ or {.',
    );
  }
}

/** `NAME` or `NAME:option=value,option=value`. A value that is not JSON is text. */
export function parseStage(text: string, earlier: readonly StageUse[] = []): StageUse[] {
  const [use, ...rest] = text.split(":");
  const settings = rest.length === 0 ? [] : rest.join(":").split(/,(?=\s*\w+=)/);
  const entries = settings.map((setting) => {
    const [, name, value] = /^\s*(\w+)=(.+)$/s.exec(setting) ?? [];
    if (!name) throw new InvalidArgumentError("Give a stage and any options, such as rapt:floorHz=75,ceilingHz=600.");
    try {
      return [name, JSON.parse(value)];
    } catch {
      return [name, value];
    }
  });
  return [...earlier, { use, with: Object.fromEntries(entries) }];
}
