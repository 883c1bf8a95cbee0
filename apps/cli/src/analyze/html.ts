// Loaded only for --html.
import { openAudioFile, writeWhole } from "@vq/node";
import type { Html } from "@vq/report";
import { analysisReport, type Entry, overviewColumns, recordingSection, type Subject } from "@vq/report/analysis";
import type { Analyzer } from "@vq/voice";
import type { Row } from "./row.ts";

export { MOST_SECTIONS } from "@vq/report/analysis";

/** A browser sorts this many rows in about a second. */
const MOST_ENTRIES = 20_000;

/** A recording's part of the report. It is plain data. */
export interface HtmlPart {
  readonly entries: readonly Entry[];
  readonly section?: Html;
}

/** A recording's pictures and figures. */
export async function sectionOf(subject: Omit<Subject, "audio">): Promise<Html> {
  return recordingSection({ ...subject, audio: await openAudioFile(subject.name) });
}

/** A recording's rows in the overview, with only the values that it shows. */
export function entriesOf(rows: readonly Row[], { columns }: Analyzer, isWhole: boolean): Entry[] {
  const shown = overviewColumns(columns).flatMap(({ name, classes }) => [name, ...(classes?.values() ?? [])]);
  return rows.map(({ file, annotation, start, end, time, result, problem }) => {
    const place =
      isWhole || start === undefined
        ? []
        : [time === undefined ? `${start.toFixed(2)}–${end?.toFixed(2)} s` : `${time.toFixed(2)} s`];
    const values = Object.fromEntries(shown.map((name) => [name, result?.values[name] ?? Number.NaN]));
    return {
      name: [file, annotation?.label ?? [], place].flat().join(" · "),
      problem,
      result: result && { voiced: result.voiced, verdicts: result.verdicts, values },
    };
  });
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
