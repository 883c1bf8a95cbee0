import {
  type Extraction,
  type FittedStep,
  findStretch,
  LEAST_VOICE,
  type Measure,
  type Model,
  type Plan,
  predict,
  predictFrames,
  predictSpan,
  type Span,
  type Summary,
  summarize,
  TOO_LITTLE_VOICE,
  type Track,
  VOICING,
} from "@vq/core";

/** Some columns' values along one recording. */
export interface Reading {
  /** By column. A model that takes spans has none. */
  readonly tracks: Readonly<Record<string, Track>>;
  summarize(span: Span): Pick<Summary, "values" | "missing">;
}

/** A model, ready to be applied. */
export interface AppliedModel {
  readonly model: Model;
  readonly pipeline: readonly FittedStep[];
  /** A column for each of its outputs. */
  readonly columns: readonly string[];
  readonly withhold?: (features: Summary) => string | undefined;
  readonly extend?: (score: number, model: Model, features: Summary) => number[];
}

/** Reads measures. `columns` maps each column to its port. */
export function readMeasures(plan: Plan, { values }: Extraction, columns: ReadonlyMap<string, string>): Reading {
  const tracks = Object.fromEntries(Array.from(columns, ([column, name]) => [column, values[name] as Track]));
  const measures = new Map(Array.from(columns, ([column, name]) => [column, measureAt(plan, name)]));
  const withVoicing = { ...tracks, [VOICING]: values[VOICING] as Track };
  return { tracks, summarize: (span) => summarize(withVoicing, measures, span) };
}

/** Reads a model's outputs, from an extraction that holds its features. */
export function readModel(plan: Plan, { values }: Extraction, applied: AppliedModel): Reading {
  const features = values as Record<string, Track>;
  const { examples, stretch } = applied.model;
  const reading = examples === "frames" ? readFrames(features, applied) : readSpans(plan, features, applied);
  if (stretch === undefined) return reading;
  // The rest of the span may be held vowels, which are clearer than the speech that such a model has learnt from.
  return { ...reading, summarize: (span) => reading.summarize(findStretch(features[VOICING], span, stretch) ?? span) };
}

function readFrames(features: Record<string, Track>, { model, pipeline, columns }: AppliedModel): Reading {
  const outputs = predictFrames(model, pipeline, features);
  const tracks = Object.fromEntries(columns.map((column, index) => [column, outputs[model.outputs[index]]]));
  const means = new Map<string, Measure>(columns.map((name) => [name, { description: "", unit: "", summary: "mean" }]));
  const withVoicing = { ...tracks, [VOICING]: features[VOICING] };
  if (model.fragment === undefined) return { tracks, summarize: (span) => summarize(withVoicing, means, span) };
  // The tracks' fragments may reach past a span's edges, and what lies outside must have no say in it.
  return {
    tracks,
    summarize(span): Pick<Summary, "values" | "missing"> {
      const estimates = predictSpan(model, pipeline, { tracks: features, span });
      const lacking = columns.filter((_, index) => Number.isNaN(estimates[index]));
      return {
        values: Object.fromEntries(columns.map((name, index) => [name, estimates[index]])),
        missing: Object.fromEntries(lacking.map((name) => [name, TOO_LITTLE_VOICE])),
      };
    },
  };
}

function readSpans(plan: Plan, features: Record<string, Track>, applied: AppliedModel): Reading {
  const { model, pipeline, columns, extend, withhold = withholdWithoutVoice } = applied;
  const measures = new Map(model.features.map((name) => [name, measureAt(plan, name)]));

  function estimate(summary: Summary): ArrayLike<number> {
    const values = Float64Array.from(model.features, (name) => summary.values[name]);
    const { scores, memberships } = predict(pipeline, { columns: model.features, rowCount: 1, values });
    if (scores && extend) return [scores[0], ...extend(scores[0], model, summary)];
    return (model.kind === "score" ? scores : memberships) ?? [];
  }

  return {
    tracks: {},
    summarize(span): Pick<Summary, "values" | "missing"> {
      const summary = summarize(features, measures, span);
      const withheld = withhold(summary);
      const outputs = withheld === undefined ? estimate(summary) : [];
      const reason = withheld ?? Object.values(summary.missing)[0] ?? "the model gives no estimate";
      const lacking = columns.filter((_, index) => !Number.isFinite(outputs[index]));
      return {
        values: Object.fromEntries(
          columns.map((name, at) => [name, lacking.includes(name) ? Number.NaN : outputs[at]]),
        ),
        missing: Object.fromEntries(lacking.map((name) => [name, reason])),
      };
    },
  };
}

function withholdWithoutVoice({ voiced, values, missing }: Summary): string | undefined {
  if (Object.values(values).every(Number.isNaN)) return Object.values(missing)[0];
  return voiced < LEAST_VOICE ? TOO_LITTLE_VOICE : undefined;
}

/** A plug-in's pitch tracker may give `f0` as a plain track. */
function measureAt({ ports }: Plan, name: string): Measure {
  return ports.get(name)?.measure ?? { description: "", unit: "" };
}
