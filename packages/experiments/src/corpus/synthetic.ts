import { existsSync } from "node:fs";
import { join } from "node:path";
import { didYouMean, VqError } from "@vq/core";
import { encodeWav, formatTable } from "@vq/io";
import { cacheSettings, defineTask, fingerprint, writeWhole } from "@vq/node";
import { CORPUS_NAMES, type CorpusRow, type Recipe, renderRecipe, SYNTH_VERSION, syntheticCorpus } from "@vq/synth";
import { type Lab, settleAll } from "../lab.ts";

const renderTask = defineTask(import.meta.url, "render", ({ path, recipe }: { path: string; recipe: Recipe }) =>
  writeWhole(path, encodeWav(renderRecipe(recipe).audio)),
);

const fileOf = ({ id }: CorpusRow): string => `audio/${id}.wav`;

/**
 * Lays out a synthetic corpus in the cache folder as a user's would be: `manifest.csv`, `ratings.csv` and the audio.
 * A companion such as `scherer2013-sentences` becomes `sentences.csv`. Returns the folder. Only what is absent is made.
 */
export async function writeSyntheticCorpus(lab: Lab, name: string): Promise<string> {
  if (!CORPUS_NAMES.includes(name)) {
    const hint = didYouMean(name, CORPUS_NAMES) || ` There are ${CORPUS_NAMES.join(", ")}.`;
    throw new VqError("config", `there is no synthetic corpus "${name}".${hint}`);
  }
  const parts = CORPUS_NAMES.filter((other) => `${other}-`.startsWith(`${name}-`)).map((part) => ({
    manifest: `${part.slice(name.length + 1) || "manifest"}.csv`,
    rows: syntheticCorpus(part),
  }));
  const rows = parts.flatMap((part) => part.rows);
  const version = fingerprint([SYNTH_VERSION, rows]).slice(0, 12);
  const folder = join(cacheSettings().folder, "synthetic", `${name}-${version}`);

  const inputs = rows
    .map((row) => ({ path: join(folder, fileOf(row)), recipe: row.recipe }))
    .filter(({ path }) => !existsSync(path));
  const outcomes = await settleAll(lab, renderTask, { activity: "synthesising voices", inputs });
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;

  for (const part of parts) writeWhole(join(folder, part.manifest), manifestOf(part.rows));
  const ratings = rows.flatMap((row) =>
    row.ratings.map(({ rater, scale, value }) => [fileOf(row), rater, scale, value]),
  );
  writeWhole(join(folder, "ratings.csv"), formatTable("csv", ["file", "rater", "scale", "value"], ratings));
  return folder;
}

function manifestOf(rows: readonly CorpusRow[]): string {
  const columns = Object.keys(rows[0].columns);
  const cells = rows.map((row) => [fileOf(row), row.speaker, "synthetic", ...columns.map((name) => row.columns[name])]);
  return formatTable("csv", ["file", "speaker", "origin", ...columns], cells);
}
