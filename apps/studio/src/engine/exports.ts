import type { Span } from "@vq/core";
import { formatTable } from "@vq/io/table";
import type { Html } from "@vq/report";
import { analysisReport, type Entry, MOST_SECTIONS, overview, recordingSection } from "@vq/report/analysis";
import { type ResultRow, resultColumns, type SpanResult } from "@vq/voice";
import { type Item, shelf } from "./library.ts";

/** A recording that is on show, and what is selected in it. */
export interface Shown {
  readonly id: number;
  readonly selection?: Span;
}

const selectionsOf = (id: number, shown: readonly Shown[]): Span[] =>
  shown.flatMap((view) => (view.id === id && view.selection) || []);

function rowOf({ id, name, problem }: Item, stretch?: SpanResult): Entry & ResultRow {
  const record = shelf().records.get(id);
  if (!record) return { name, problem, warnings: [problem ?? []].flat() };
  const { channel, faults, warnings } = record;
  const result = stretch ?? record.result;
  const { start, end } = result;
  return { name, warnings, start, end, channel, result, problem: [...faults, result.problem ?? []].flat().join("; ") };
}

/** The overview of all recordings. A name's link ends in its number. */
export async function overviewOf(items: readonly Item[]): Promise<Html> {
  const entries = items.map((item) => ({ ...rowOf(item), link: item.problem ? undefined : `#recording-${item.id}` }));
  return overview(entries, (await shelf().analyzer).columns);
}

/** What `vq analyze --out` writes, and after a recording a row for each stretch that is selected in it. */
export async function exportCsv(items: readonly Item[], shown: readonly Shown[]): Promise<string> {
  const columns = resultColumns((await shelf().analyzer).columns);
  const rows: ReturnType<typeof rowOf>[] = [];
  for (const item of items) {
    rows.push(rowOf(item));
    for (const span of selectionsOf(item.id, shown)) {
      rows.push(rowOf(item, (await shelf().subjectOf(item.id)).analysis.summarize(span)));
    }
  }
  const cells = rows.map((row) => [row.name, ...columns.map(({ cell }) => cell(row))]);
  return formatTable("csv", ["file", ...columns], cells);
}

/** What `vq analyze --html` writes. What is on show always gets its pictures, and a selected stretch its own. */
export async function exportReport(items: readonly Item[], shown: readonly Shown[]): Promise<string> {
  const { columns, warnings } = await shelf().analyzer;
  const sections: Html[] = [];
  for (const { id, problem } of items) {
    if (problem !== undefined || (items.length > MOST_SECTIONS && !shown.some((view) => view.id === id))) continue;
    for (const stretch of [undefined, ...selectionsOf(id, shown)]) {
      sections.push(await recordingSection(await shelf().subjectOf(id), stretch));
    }
  }
  return analysisReport({ columns, warnings, entries: items.map((item) => rowOf(item)), sections });
}
