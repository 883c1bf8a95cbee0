import { describeError, isVqError } from "@vq/core";
import { defineTask, type ExtractFileOptions, extractFile, type FileExtraction, startWav } from "@vq/node";
import type { Analysis, Analyzer } from "@vq/voice";
import { readAnnotations } from "./annotation.ts";
import type { Recording } from "./corpus.ts";
import type { HtmlPart } from "./html.ts";
import { analyzerOf, type Job } from "./job.ts";
import { praatPathsOf, writeVerdicts } from "./praat-files.ts";
import type { Row } from "./row.ts";
import { overrunOf, segmentsOf } from "./segments.ts";
import { type Findings, tablesOf, textOf } from "./tables.ts";

/** What is to be written and said about one recording. */
export interface FileReport {
  /** For each table that was asked for, its text in pieces. */
  readonly tables: readonly Iterable<string>[];
  /** For the terminal, when there is no `--out`. */
  readonly rows: readonly Row[];
  readonly html?: HtmlPart;
  /** Whether it could not be read. A recording without a voice has not failed. */
  readonly failed: boolean;
  readonly warnings: readonly string[];
}

type Sharing = Pick<ExtractFileOptions, "pool" | "onProgress" | "onSignal">;
type Examined = Findings & {
  readonly analysis: Analysis;
  readonly channel: number;
  readonly warnings: readonly string[];
};

/** Analyses a recording. Whatever is wrong with it ends up in its row; only an output that cannot be written throws. */
export async function reportOn(recording: Recording, job: Job, sharing: Sharing = {}): Promise<FileReport> {
  const analyzer = await analyzerOf(job);
  const paths = praatPathsOf(recording, job.options);
  const source = paths.source === undefined ? undefined : startWav(paths.source);
  const onSignal: Sharing["onSignal"] = (_, piece) => source?.append(piece);
  let findings: Examined;
  let report: FileReport;
  try {
    findings = await examine(recording, { job, analyzer }, { ...sharing, onSignal });
    report = { ...(await present(recording, findings, { job, analyzer })), failed: false, warnings: findings.warnings };
  } catch (error) {
    source?.discard();
    if (source && isVqError(error) && error.place.file === paths.source) throw error;
    return reportFailure(recording, job, error);
  }
  source?.finish();
  if (paths.textGrid) writeVerdicts(paths.textGrid, findings.analysis);
  return report;
}

/** The row of a recording that could not be analysed. */
export async function reportFailure(recording: Recording, job: Job, error: unknown): Promise<FileReport> {
  const { file } = recording;
  let problem = `the analysis failed: ${error instanceof Error ? error.message : String(error)}`;
  if (isVqError(error)) problem = error.place.file === file ? error.message : describeError(error);
  const findings = { file, rows: [{ file, problem }] };
  return {
    ...(await present(recording, findings, { job, analyzer: await analyzerOf(job) })),
    failed: true,
    warnings: [problem],
  };
}

/** {@link reportOn} for a worker, which must hand over the text itself. */
export const reportTask = defineTask(import.meta.url, "report", async (input: { recording: Recording; job: Job }) => {
  const report = await reportOn(input.recording, input.job);
  return { ...report, tables: report.tables.map((pieces) => [...pieces]) };
});

async function examine(
  { file, textGrid }: Recording,
  { job, analyzer }: { job: Job; analyzer: Analyzer },
  { pool, onProgress, onSignal }: Sharing,
): Promise<Examined> {
  const { options, plugins } = job;
  const { requests } = analyzer;
  const annotations =
    textGrid === undefined ? undefined : readAnnotations(textGrid, options.tier ?? "", options.labels);
  const extractions: FileExtraction[] = [];
  for (const [done, request] of requests.entries()) {
    const report = (share: number): void => onProgress?.((done + share) / requests.length);
    extractions.push(
      await extractFile(file, request, { plugins, channel: options.channel, pool, onProgress: report, onSignal }),
    );
  }
  const analysis = analyzer.interpret(extractions);
  const [{ channel, warnings }] = extractions;

  function* rows(): Generator<Row> {
    for (const segment of segmentsOf(analysis, annotations, options)) {
      const problem = [...warnings, segment.result?.problem ?? []].flat().join("; ");
      yield { ...segment, file, channel, problem, warnings: [...analysis.warnings, ...overrunOf(segment, analysis)] };
    }
    if (annotations?.length === 0) {
      yield { file, channel, problem: `the tier has no ${options.labels ? "label that matches" : "labels"}` };
    }
  }
  return { file, analysis, channel, rows: rows(), warnings: [...warnings, ...analysis.warnings] };
}

/** Rows are summed up at once, since a plug-in or a model may fail in that. Frames and pulses wait until they are written. */
async function present(
  recording: Recording,
  found: Findings | Examined,
  { job, analyzer }: { job: Job; analyzer: Analyzer },
): Promise<Pick<FileReport, "tables" | "rows" | "html">> {
  const findings = job.options.html ? { ...found, rows: [...found.rows] } : found;
  const tables = tablesOf(job.options).map((table) => {
    const pieces = textOf(table, { job, analyzer }, findings);
    return table.kind === "out" ? [...pieces] : pieces;
  });
  const rows = job.options.out === undefined ? [...findings.rows] : [];
  if (!job.options.html) return { tables, rows };
  const { partOf } = await import("./html.ts");
  const subject = "channel" in found ? found : undefined;
  return { tables, rows, html: await partOf({ recording, rows: [...findings.rows], subject }, job, analyzer) };
}
