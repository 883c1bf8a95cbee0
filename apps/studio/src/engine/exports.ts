import type { Span } from "@vq/core";
import { formatTable } from "@vq/io/table";
import type { Html } from "@vq/report";
import { analysisReport, type Entry, MOST_SECTIONS, overview, recordingSection } from "@vq/report/analysis";
import { type ResultRow, resultColumns } from "@vq/voice";
import { analyzer, type Item, shelf } from "./library.ts";

/** A recording that is on show, and what is selected in it. */
export interface Shown {
  readonly id: number;
  readonly selection?: Span;
}

function rowOf({ id, name, problem }: Item, stretch?: Span): Entry & ResultRow {
  const subject = shelf.subjects.get(id);
  if (!subject) return { name, problem };
  const { analysis, audio, channel } = subject;
  const result = stretch ? analysis.summarize(stretch) : analysis;
  const faults = new Set((audio as { warnings?: readonly string[] }).warnings);
  const { start, end } = result;
  return { name, start, end, channel, result, problem: [...faults, result.problem ?? []].flat().join("; ") };
}

/** The overview of all recordings. A name's link ends in its number. */
export async function overviewOf(items: readonly Item[]): Promise<Html> {
  const entries = items.map((item) => ({ ...rowOf(item), link: item.problem ? undefined : `#recording-${item.id}` }));
  return overview(entries, (await analyzer()).columns);
}

/** What `vq analyze --out` writes, and after a recording a row for each stretch that is selected in it. */
export async function exportCsv(items: readonly Item[], shown: readonly Shown[]): Promise<string> {
  const columns = resultColumns((await analyzer()).columns);
  const rows = items.flatMap((item) => [
    rowOf(item),
    ...shown.flatMap(({ id, selection }) => (id === item.id && selection ? rowOf(item, selection) : [])),
  ]);
  return formatTable(
    "csv",
    ["file", ...columns],
    rows.map((row) => [row.name, ...columns.map(({ cell }) => cell(row))]),
  );
}

/** What `vq analyze --html` writes. What is on show always gets its pictures, and a selected stretch its own. */
export async function exportReport(items: readonly Item[], shown: readonly Shown[]): Promise<string> {
  const sections: Html[] = [];
  for (const { id } of items) {
    const subject = shelf.subjects.get(id);
    const views = shown.filter((view) => view.id === id);
    if (!subject || (items.length > MOST_SECTIONS && views.length === 0)) continue;
    for (const stretch of [undefined, ...views.flatMap(({ selection }) => selection ?? [])]) {
      sections.push(await recordingSection(subject, stretch));
    }
  }
  return analysisReport({ columns: (await analyzer()).columns, entries: items.map((item) => rowOf(item)), sections });
}
