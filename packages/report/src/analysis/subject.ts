import { concatenate, type Plan, type Span } from "@vq/core";
import type { Analysis, Channels, SpanResult } from "@vq/voice";

/** An analysed recording, with what its pictures need. */
export interface Subject {
  readonly name: string;
  /** With `keep: ["polarity"]`, the typical pulse is sure to be the same way up as the measured ones. */
  readonly analysis: Analysis;
  /** The first plan of the analyser that made it. */
  readonly plan: Plan;
  readonly audio: Channels;
  /** The channel that was analysed, from 1. */
  readonly channel: number;
  /** About the file or the model, beside the analysis's own. */
  readonly warnings: readonly string[];
}

/** The figures for a recording or a stretch of it, under a heading. */
export interface Reading {
  readonly name: string;
  readonly result: SpanResult;
}

/** The analysed channel within a span, a piece at a time, each with the place of its first sample. */
export async function* piecesOf(
  { audio, channel }: Pick<Subject, "audio" | "channel">,
  { start, end }: Span,
): AsyncGenerator<{ first: number; samples: Float32Array }> {
  const [from, to] = [start, end].map((time) => Math.max(0, Math.round(time * audio.rate)));
  if (audio.read) {
    const step = 10 * audio.rate;
    for (let first = from; first < to; first += step) {
      const samples = (await audio.read(first, Math.min(step, to - first)))[channel - 1];
      if (samples.length === 0) return;
      yield { first, samples };
    }
    return;
  }
  let passed = 0;
  for await (const chunk of audio.chunks()) {
    const skipped = Math.max(0, from - passed);
    const samples = chunk[channel - 1].subarray(skipped, to - passed);
    if (samples.length > 0) yield { first: passed + skipped, samples };
    passed += chunk[0].length;
    if (passed >= to) return;
  }
}

/** The analysed channel within a span. */
export async function samplesOf(subject: Pick<Subject, "audio" | "channel">, span: Span): Promise<Float32Array> {
  const pieces: Float32Array[] = [new Float32Array(0)];
  for await (const { samples } of piecesOf(subject, span)) pieces.push(samples);
  return concatenate(pieces);
}
