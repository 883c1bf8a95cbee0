import { type Model, parseModel, type Signal, type Span } from "@vq/core";
import type { Html } from "@vq/report";
import { html } from "@vq/report";
import {
  measureTable,
  type Portrait,
  portray,
  type Reading,
  type Subject,
  samplesOf,
  timeline,
} from "@vq/report/analysis";
import { type Analyzer, analyze, createAnalyzer, type SpanResult } from "@vq/voice";
import { transfer } from "comlink";
import { open, type Source } from "./source.ts";

/** A recording that the page has opened, by the number that the page gave it. */
export interface Item {
  readonly id: number;
  readonly name: string;
  /** Why it could not be analysed. */
  readonly problem?: string;
}

/** The recordings that have been analysed, and how. */
export const shelf = { subjects: new Map<number, Subject>(), model: undefined as Model | undefined };

let isCancelled = false;
let planned: Promise<Analyzer> | undefined;

/** The analyser for the model that is loaded. */
export function analyzer(): Promise<Analyzer> {
  planned ??= createAnalyzer({ model: shelf.model, keep: ["polarity"] });
  return planned;
}

function subjectOf(id: number): Subject {
  const subject = shelf.subjects.get(id);
  if (!subject) throw new Error("this recording is no longer open");
  return subject;
}

/** What the page asks about single recordings. Pictures come back as markup, so the page only has to show them. */
export const library = {
  /** Checks a model before it replaces the one in use, and gives its name. All recordings must then be analysed again. */
  async useModel(file?: File): Promise<string | undefined> {
    const model = file && parseModel(await file.text());
    planned = Promise.resolve(await createAnalyzer({ model, keep: ["polarity"] }));
    shelf.model = model;
    shelf.subjects.clear();
    return model?.name;
  },

  /** Gives the recording's duration. */
  async analyse({ id, name }: Item, source: Source, onProgress: (share: number) => void): Promise<number> {
    isCancelled = false;
    const audio = await open(source);
    const analysis = await analyze(audio, {
      ...{ model: shelf.model, keep: ["polarity"] },
      async onProgress(share) {
        onProgress(share);
        // Lets the page's other requests in.
        await new Promise((resolve) => setTimeout(resolve));
        if (isCancelled) throw new Error("the analysis was cancelled");
      },
    });
    const [plan] = (await analyzer()).plans;
    const warnings = [...new Set(audio.warnings), ...analysis.warnings];
    shelf.subjects.set(id, { name, analysis, plan, audio, channel: analysis.channel, warnings });
    return analysis.duration;
  },

  cancel(): void {
    isCancelled = true;
  },

  portray: (id: number, stretch?: Span): Promise<Portrait> => portray(subjectOf(id), stretch),
  timeline: (id: number, span: Span): Promise<Html> => timeline(subjectOf(id), span),
  at: (id: number, time: number): SpanResult => subjectOf(id).analysis.at(time),
  measures: async (readings: readonly Reading[]): Promise<Html> =>
    html`${measureTable(readings, (await analyzer()).columns)}`,

  /** The channel that was analysed, for playing. */
  async sound(id: number, span: Span): Promise<Signal> {
    const subject = subjectOf(id);
    const samples = await samplesOf(subject, span);
    return transfer({ samples, rate: subject.audio.rate }, [samples.buffer]);
  },
};
