import { loadCatalog, type Plugin, readModelFile } from "@vq/node";
import { type Analyzer, createAnalyzer } from "@vq/voice";
import type { Options } from "./options.ts";

/** All that a worker must know to do its part of one `vq analyze`. It is plain data. */
export interface Job {
  readonly options: Options;
  readonly plugins: readonly Plugin[];
  /** The tiers beside `--tier`. */
  readonly otherTiers: readonly string[];
  /** With `--html`: whether the recordings are few enough for each to get its pictures. */
  readonly pictures?: boolean;
}

let latest: { key: string; analyzer: Promise<Analyzer> } | undefined;

/** Each thread makes it once, however many files it is given. */
export function analyzerOf({ options, plugins }: Omit<Job, "otherTiers">): Promise<Analyzer> {
  const key = JSON.stringify([options, plugins]);
  if (latest?.key !== key) latest = { key, analyzer: makeAnalyzer(options, plugins) };
  return latest.analyzer;
}

async function makeAnalyzer(options: Options, plugins: readonly Plugin[]): Promise<Analyzer> {
  const { measures, f0Range, stage: stages, pulses, writeTextgrid, writeSource, html } = options;
  const model = options.model === undefined ? undefined : readModelFile(options.model);
  const keep = [
    ...(pulses || writeTextgrid ? ["pulses"] : []),
    ...(writeSource ? ["source"] : []),
    ...(html ? ["polarity"] : []),
  ];
  return createAnalyzer({ measures, f0Range, stages, model, keep }, await loadCatalog(plugins));
}
