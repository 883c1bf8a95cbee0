import type { Model } from "@vq/core";
import type { Subject } from "@vq/report/analysis";
import { type Analyzer, analyze, createAnalyzer, type SpanResult } from "@vq/voice";
import { open, type Source } from "./source.ts";

/** What is kept of every recording, however many there are. */
export interface Shelved {
  readonly name: string;
  readonly source: Source;
  readonly channel: number;
  readonly result: SpanResult;
  /** What its decoder said, and that together with all other warnings. */
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

/** Tracks take many times the memory of the figures, so beyond this much audio the oldest are measured again on demand. */
const KEPT_SECONDS = 1800;
/** The two that stand side by side always stay. */
const LEAST_KEPT = 2;
const KEEP = ["polarity"];

/** The recordings that have been analysed with one model, or with none. */
export class Shelf {
  readonly analyzer: Promise<Analyzer>;
  readonly records = new Map<number, Shelved>();
  readonly #model: Model | undefined;
  /** From the least recently used on. */
  readonly #subjects = new Map<number, Promise<Subject>>();

  constructor(model?: Model) {
    this.#model = model;
    this.analyzer = createAnalyzer({ model, keep: KEEP });
  }

  async add(
    id: number,
    { name, source }: Pick<Shelved, "name" | "source">,
    onProgress?: (share: number) => unknown,
  ): Promise<Subject> {
    const audio = await open(source);
    const analysis = await analyze(audio, { model: this.#model, keep: KEEP, onProgress });
    const { channel, duration } = analysis;
    const faults = [...new Set(audio.warnings)];
    const warnings = [...faults, ...analysis.warnings];
    const subject = { name, analysis, plan: (await this.analyzer).plans[0], audio, channel, warnings };
    this.records.set(id, {
      name,
      source,
      channel,
      faults,
      warnings,
      result: analysis.summarize({ start: 0, end: duration }),
    });
    this.#keep(id, Promise.resolve(subject));
    return subject;
  }

  subjectOf(id: number): Promise<Subject> {
    const record = this.records.get(id);
    if (!record) throw new Error("this recording is no longer open");
    const subject = this.#subjects.get(id) ?? this.add(id, record);
    this.#keep(id, subject);
    return subject;
  }

  remove(id: number): void {
    this.records.delete(id);
    this.#subjects.delete(id);
  }

  #keep(id: number, subject: Promise<Subject>): void {
    this.#subjects.delete(id);
    this.#subjects.set(id, subject);
    let seconds = 0;
    for (const [rank, kept] of [...this.#subjects.keys()].reverse().entries()) {
      seconds += this.records.get(kept)?.result.end ?? 0;
      if (rank >= LEAST_KEPT && seconds > KEPT_SECONDS) this.#subjects.delete(kept);
    }
  }
}
