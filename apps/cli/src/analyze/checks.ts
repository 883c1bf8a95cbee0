import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { VqError } from "@vq/core";
import { cacheSettings, requireSafeOutputs } from "@vq/node";
import type { Analyzer } from "@vq/voice";
import { isInside, type Recording } from "./corpus.ts";
import type { Job } from "./job.ts";
import type { Options } from "./options.ts";
import { praatPathsOf } from "./praat-files.ts";
import { STANDARD_OUTPUT, tablesOf } from "./tables.ts";

const NEEDS = [
  ["labels", "tier"],
  ["textgrids", "tier"],
  ["step", "window"],
] as const;

/** Refuses options that make no sense together, before any work is done. */
export function checkOptions(paths: readonly string[], options: Options): void {
  // An unset variable in a script leaves one, and the output that it should have named would be lost.
  if ([...paths, ...Object.values(options)].includes("")) {
    throw new VqError("config", "a path or an option's value is empty. Check the command.");
  }
  for (const [option, needed] of NEEDS) {
    if (options[option] !== undefined && options[needed] === undefined) {
      throw new VqError("config", `--${option} works only with --${needed}.`);
    }
  }
  const { textgrids, writeSource } = options;
  if (textgrids !== undefined && !existsSync(textgrids)) {
    throw new VqError("config", "there is no such folder of TextGrids. Check the path.", { file: textgrids });
  }
  if (writeSource && paths.some((path) => isInside(path, writeSource))) {
    const message =
      "the next run would take the sources here for recordings. Choose a folder outside those that are analysed.";
    throw new VqError("config", message, { file: writeSource });
  }
  // In `--html *.wav`, the first recording would be taken for the report's name.
  if (options.html !== undefined && !/\.html?$/i.test(options.html)) {
    throw new VqError("config", "the name after --html must end in .html.", { file: options.html });
  }
  tablesOf(options);
  cacheSettings();
}

/** Refuses frames or points when all that was asked for belongs to spans, since they would hold no measure. */
export function checkColumns({ frames, points }: Options, { columns }: Analyzer): void {
  if (!(frames || points) || columns.some(({ framewise }) => framewise)) return;
  const message = `${columns[0]?.name} is a measure of a stretch of voice, so --${points ? "points" : "frames"} has nothing to show. Use --window for its course.`;
  throw new VqError("config", message);
}

/** Refuses to write over anything that the run reads. */
export function checkOutputs(recordings: readonly Recording[], { options, plugins }: Job): void {
  const tables = tablesOf(options).filter(({ path }) => path !== STANDARD_OUTPUT);
  const outputs = [
    ...tables.flatMap(({ path }) => [path, `${path}.partial`]),
    ...(options.html ? [options.html] : []),
    ...recordings.flatMap((recording) => Object.values(praatPathsOf(recording, options))),
  ];
  const inputs = recordings.flatMap(({ file, textGrid }) => [file, textGrid ?? []].flat());
  requireSafeOutputs(outputs, [...inputs, ...plugins.map(({ url }) => fileURLToPath(url)), options.model ?? []].flat());
}
