import { statSync } from "node:fs";
import { findPlugins, fingerprint } from "@vq/node";
import type { Analyzer } from "@vq/voice";
import { counted, EXIT_CODES, warn } from "../terminal/messages.ts";
import { startProgress } from "../terminal/progress.ts";
import { surveyTiers } from "./annotation.ts";
import { checkColumns, checkOptions, checkOutputs } from "./checks.ts";
import { listRecordings, type Recording, shardOf } from "./corpus.ts";
import type { HtmlPart } from "./html.ts";
import { analyzerOf, type Job } from "./job.ts";
import type { Options } from "./options.ts";
import { reportsOn } from "./schedule.ts";
import { shortTable } from "./short-table.ts";
import { openSinks, type Sink, type Sinks } from "./sinks.ts";
import { STANDARD_OUTPUT, tablesOf, writerOf } from "./tables.ts";

/** `vq analyze`: checks everything, analyses each recording, and writes its rows as soon as their turn comes. */
export async function analyzePaths(paths: readonly string[], options: Options): Promise<void> {
  checkOptions(paths, options);
  const plugins = await findPlugins(options.plugin ?? []);
  const analyzer = await analyzerOf({ options, plugins });
  checkColumns(options, analyzer);
  // The columns come from the whole corpus, so that all shards have the same.
  const corpus = listRecordings(paths, options);
  const survey = options.tier === undefined ? undefined : surveyTiers(corpus, options.tier);
  const recordings = shardOf(corpus, options.shard);
  const html = options.html === undefined ? undefined : await import("./html.ts");
  const pictures = html && recordings.length <= html.MOST_SECTIONS;
  const job = { options, plugins, otherTiers: survey?.others ?? [], pictures };
  checkOutputs(corpus, job);
  for (const warning of analyzer.warnings) warn(warning);

  const isAscii = (survey?.isAscii ?? true) && corpus.every(({ file }) => isAsciiText(file));
  const tables = sinksOf(job, analyzer, isAscii);
  const modelChangedAt = options.model && statSync(options.model).ctimeMs;
  const run = fingerprint([{ ...options, workers: 0 }, plugins, modelChangedAt, tables]);
  // A report needs every recording's row, so it starts afresh, from the cache.
  const sinks = openSinks(tables, { run, stampOf: (index) => (html ? undefined : recordings[index]?.stamp) });
  const report = html?.startReport(options.html ?? "", analyzer);
  const { resumed } = sinks;
  if (resumed.length > 0) warn(`Going on after the ${counted(resumed.length, "file")} that an earlier run did.`);

  const failures = resumed.filter(Boolean).length + (await writeRows(recordings, { job, analyzer, sinks, report }));
  sinks.finish();
  report?.finish();
  const written = [...tables.map(({ path }) => path), options.html ?? []]
    .flat()
    .filter((path) => path !== STANDARD_OUTPUT);
  if (written.length > 0) warn(`Wrote ${written.join(", ")} for ${counted(recordings.length, "file")}.`);
  if (failures === 0) return;
  if (recordings.length > 1) warn(`${failures} of ${recordings.length} files could not be analysed.`);
  process.exitCode = EXIT_CODES.input;
}

const isAsciiText = (text: string): boolean => !/\P{ASCII}/u.test(text);

function sinksOf(job: Job, analyzer: Analyzer, rowsAreAscii: boolean): Sink[] {
  return tablesOf(job.options).map((table) => {
    const { header, footer } = writerOf(table, job, analyzer);
    // Excel garbles accents and IPA without this mark, and simple readers stumble over it, so it is there when needed.
    const marked = table.format !== "json" && table.path !== STANDARD_OUTPUT && !(rowsAreAscii && isAsciiText(header));
    return { ...table, header: marked ? `\ufeff${header}` : header, footer };
  });
}

/** Does the recordings that are left, and returns how many of them failed. */
async function writeRows(
  recordings: readonly Recording[],
  {
    job,
    analyzer,
    sinks,
    report,
  }: { job: Job; analyzer: Analyzer; sinks: Sinks; report?: { add(part: HtmlPart): void } },
): Promise<number> {
  const { out, frames, pulses } = job.options;
  const prints = out === undefined && ![frames, pulses].includes(STANDARD_OUTPUT);
  const table = prints ? shortTable(job, analyzer, recordings) : undefined;
  if (table) process.stdout.write(table.header);

  const left = recordings.slice(sinks.resumed.length);
  const totalBytes = Math.max(
    1,
    left.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  const progress = startProgress();
  let [done, doneBytes, failures] = [0, 0, 0];
  const showProgress = (shareOfNext: number): void =>
    progress.update(
      (doneBytes + shareOfNext * (left[done]?.bytes ?? 0)) / totalBytes,
      recordings.length > 1 ? `${sinks.resumed.length + done}/${recordings.length} files` : "",
    );

  try {
    for await (const { tables, rows, html, failed, warnings } of reportsOn(left, job, showProgress)) {
      const { file, stamp, bytes } = left[done];
      // On a terminal, the row itself already says why a file failed.
      const said = failed && table && process.stdout.isTTY ? [] : warnings;
      if (said.length > 0 || process.stdout.isTTY) progress.clear();
      await sinks.add(tables, { stamp, failed });
      if (html) report?.add(html);
      if (table) process.stdout.write(rows.map(table.line).join(""));
      for (const warning of said) warn(`${file}  ${warning}`);
      [done, doneBytes, failures] = [done + 1, doneBytes + bytes, failures + Number(failed)];
      showProgress(0);
    }
  } finally {
    progress.clear();
  }
  if (table?.leftOut && failures < left.length)
    warn(`--out results.csv writes these and ${table.leftOut} more measures.`);
  return failures;
}
