import { parseModel, type Signal, type Span } from "@vq/core";
import { type Html, html } from "@vq/report";
import { measureTable, type Portrait, portray, type Reading, samplesOf, timeline } from "@vq/report/analysis";
import type { SpanResult } from "@vq/voice";
import { transfer } from "comlink";
import { Shelf } from "./shelf.ts";
import type { Source } from "./source.ts";

/** A recording that the page has opened, by the number that the page gave it. */
export interface Item {
  readonly id: number;
  readonly name: string;
  /** Why it could not be analysed. */
  readonly problem?: string;
}

let current: Shelf | undefined;
let isCancelled = false;

/** The recordings, as analysed with the model that is loaded. */
export function shelf(): Shelf {
  current ??= new Shelf();
  return current;
}

/** What the page asks about single recordings. Pictures come back as markup, so the page only has to show them. */
export const library = {
  /** Checks a model before it replaces the one in use, and gives its name. All recordings must then be analysed again. */
  async useModel(file?: File): Promise<string | undefined> {
    const model = file && parseModel(await file.text());
    const next = new Shelf(model);
    await next.analyzer;
    current = next;
    return model?.name;
  },

  /** Gives the recording's duration. */
  async analyse({ id, name }: Item, source: Source, onProgress: (share: number) => void): Promise<number> {
    isCancelled = false;
    const { analysis } = await shelf().add(id, { name, source }, async (share) => {
      onProgress(share);
      // Lets the page's other requests in.
      await new Promise((resolve) => setTimeout(resolve));
      if (isCancelled) throw new Error("the analysis was cancelled");
    });
    return analysis.duration;
  },

  cancel(): void {
    isCancelled = true;
  },

  close(ids: readonly number[]): void {
    for (const id of ids) shelf().remove(id);
  },

  portray: async (id: number, stretch?: Span): Promise<Portrait> => portray(await shelf().subjectOf(id), stretch),
  timeline: async (id: number, span: Span): Promise<Html> => timeline(await shelf().subjectOf(id), span),
  at: async (id: number, time: number): Promise<SpanResult> => (await shelf().subjectOf(id)).analysis.at(time),
  measures: async (readings: readonly Reading[]): Promise<Html> =>
    html`${measureTable(readings, (await shelf().analyzer).columns)}`,

  /** The channel that was analysed, for playing. */
  async sound(id: number, span: Span): Promise<Signal> {
    const subject = await shelf().subjectOf(id);
    const samples = await samplesOf(subject, span);
    return transfer({ samples, rate: subject.audio.rate }, [samples.buffer]);
  },
};
