import type { Span } from "@vq/core";
import { type Html, html } from "../html.ts";
import { measureTable } from "./measures.ts";
import { pulseFigure } from "./pulse.ts";
import { severityFigure } from "./severity.ts";
import type { Reading, Subject } from "./subject.ts";
import { timeline } from "./timeline.ts";
import { notices, verdicts } from "./verdict.ts";

/** What is said about a recording or a stretch of it, in the parts that go above and below its timeline. */
export interface Portrait extends Reading {
  readonly above: Html;
  readonly below: Html;
}

/** Sums up a recording, or a stretch of it. */
export async function portray(subject: Subject, stretch?: Span): Promise<Portrait> {
  const { name, analysis, audio, channel, warnings } = subject;
  const { duration, columns } = analysis;
  const span = stretch ?? { start: 0, end: duration };
  const result = analysis.summarize(span);
  const facts = [
    stretch ? `From ${span.start.toFixed(2)} to ${span.end.toFixed(2)} s` : `${duration.toFixed(2)} s`,
    `${result.voiced.toFixed(2)} s of voice`,
    `${audio.rate / 1000} kHz`,
    ...(audio.channelCount > 1 ? [`channel ${channel} of ${audio.channelCount}`] : []),
  ];
  return {
    name,
    result,
    above: html`<p class="faint facts">${facts.join(" · ")}</p>${verdicts(result, columns)}${notices(warnings)}`,
    below: html`<div class="pair">${await pulseFigure(subject, span)}${severityFigure({ name, result }, columns)}</div>`,
  };
}

/** A report's section on one recording, or on a stretch of it. */
export async function recordingSection(subject: Subject, stretch?: Span): Promise<Html> {
  const { duration, columns } = subject.analysis;
  const portrait = await portray(subject, stretch);
  const pictures = await timeline(subject, stretch ?? { start: 0, end: duration });
  return html`<section class="recording"><h2>${subject.name}</h2>${portrait.above}${pictures}${portrait.below}${measureTable([portrait], columns)}</section>`;
}
