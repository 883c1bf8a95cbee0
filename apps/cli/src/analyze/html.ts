// Loaded only for --html.
import { extname } from "node:path";
import { openAudioFile, writeWhole } from "@vq/node";
import type { Html } from "@vq/report";
import { analysisReport, type Entry, overviewColumns, recordingSection, type Subject } from "@vq/report/analysis";
import type { Analyzer } from "@vq/voice";
import type { Recording } from "./corpus.ts";
import type { Job } from "./job.ts";
import type { Row } from "./row.ts";

export { MOST_SECTIONS } from "@vq/report/analysis";

/** A browser sorts this many rows in about a second. */
const MOST_ENTRIES = 20_000;

/** A recording's part of the report. It is plain data. */
export interface HtmlPart {
  readonly entries: readonly Entry[];
  readonly section?: Html;
}

/** One recording, with its rows. It has a subject if it could be analysed. */
interface Reported {
  readonly recording: Recording;
  readonly rows: readonly Row[];
  readonly subject?: Pick<Subject, "analysis" | "channel" | "warnings">;
}

/** A recording's rows in the overview, with only the values that it shows, and its pictures if the job has them. */
export async function partOf({ recording, rows, subject }: Reported, job: Job, analyzer: Analyzer): Promise<HtmlPart> {
  // A report gets passed on, so it leaves out the folders that all recordings share.
  const ending = extname(recording.file);
  const name = recording.name.endsWith(ending) ? recording.name : recording.name + ending;
  const shown = overviewColumns(analyzer.columns).flatMap(({ name, classes }) => [name, ...(classes?.values() ?? [])]);
  const only = <Value>(all: Readonly<Record<string, Value>> = {}): Record<string, Value> =>
    Object.fromEntries(shown.flatMap((column) => (column in all ? [[column, all[column]]] : [])));

  const entries = rows.map((row): Entry => {
    const { result, problem, annotation } = row;
    return {
      name: [name, annotation?.label ?? [], placeOf(row, job)].flat().join(" · "),
      warnings: result && subject ? subject.warnings : [problem ?? []].flat(),
      result: result && { verdicts: result.verdicts, values: only(result.values), missing: only(result.missing) },
    };
  });
  if (!job.pictures || !subject) return { entries };
  const audio = await openAudioFile(recording.file);
  return { entries, section: await recordingSection({ ...subject, name, audio, plan: analyzer.plans[0] }) };
}

function placeOf({ start, end, time }: Row, { options: { tier, window } }: Job): string[] {
  if (time !== undefined) return [`${time.toFixed(2)} s`];
  return start === undefined || (tier ?? window) === undefined ? [] : [`${start.toFixed(2)}–${end?.toFixed(2)} s`];
}

/** Gathers the recordings' parts, and writes the page when all are there. */
export function startReport(
  path: string,
  { columns, warnings }: Analyzer,
): { add(part: HtmlPart): void; finish(): void } {
  const entries: Entry[] = [];
  const sections: Html[] = [];
  let total = 0;
  return {
    add(part): void {
      total += part.entries.length;
      entries.push(...part.entries.slice(0, MOST_ENTRIES - entries.length));
      if (part.section) sections.push(part.section);
    },
    finish(): void {
      const cut = `the overview has the first ${entries.length} of ${total} rows. --out writes them all`;
      const notes = [...warnings, ...(total > entries.length ? [cut] : [])];
      writeWhole(path, analysisReport({ columns, entries, sections, warnings: notes }));
    },
  };
}
