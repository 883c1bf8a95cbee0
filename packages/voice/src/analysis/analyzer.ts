import {
  type Catalog,
  changedStages,
  type Extraction,
  type Measure,
  type Model,
  measuresOf,
  median,
  type Plan,
  type PlanRequest,
  pipelineOf,
  planExtraction,
  type StageUse,
  type Track,
  VOICING,
  VqError,
} from "@vq/core";
import type { Conditions } from "@vq/glottal";
import { type BuiltInModel, builtInModels } from "../built-in-models.ts";
import { catalog as builtInCatalog } from "../catalog.ts";
import { pitchWarnings } from "../phonation/high-notes.ts";
import { type Analysis, assembleAnalysis, type Column, PULSES } from "./analysis.ts";
import { columnsOf } from "./columns.ts";
import { CONDITIONS, faultsOf, tooShort, withholding } from "./faults.ts";
import { PHONATION, QUALITY } from "./menu.ts";
import { type AppliedModel, type Reading, readMeasures, readModel } from "./reading.ts";
import { measuresAlike, requestOf, withF0Range } from "./requests.ts";

/** What to measure, and how. */
export interface AnalyzerOptions {
  /** Names of measures and sets, such as `["phonation", "naq"]`. Only the work that they need is done. Default: all. */
  readonly measures?: readonly string[];
  /** The lowest and highest pitch to look for, in Hz. */
  readonly f0Range?: readonly [lowHz: number, highHz: number];
  /** Stages to use in place of the defaults, or with other options. */
  readonly stages?: readonly (string | StageUse)[];
  /** Your own model, from `parseModel`. Its features are measured as it records, whatever the other options say. */
  readonly model?: Model;
  /** Ports to keep beside the measures, such as `pulses` or `source`, the derivative of the glottal flow. */
  readonly keep?: readonly string[];
}

/** An analysis that is checked and planned, for any number of recordings. It reads no audio itself. */
export interface Analyzer {
  readonly columns: readonly Column[];
  /** What to extract from each recording. There is a second only for a model that was trained on other stages. */
  readonly requests: readonly PlanRequest[];
  /** The plan of each request. */
  readonly plans: readonly Plan[];
  /** What the user should know before trusting the results. */
  readonly warnings: readonly string[];
  /** Takes a recording's extraction for each request. */
  interpret(extractions: readonly Extraction[]): Analysis;
}

/** Checks the options and plans the work. {@link analyze} does this, extracts, and interprets. */
export async function createAnalyzer(
  options: AnalyzerOptions = {},
  catalog: Catalog = builtInCatalog,
  models: readonly BuiltInModel[] = builtInModels,
): Promise<Analyzer> {
  const { model, f0Range, keep = [] } = options;
  const named = (options.stages ?? []).map((stage) => (typeof stage === "string" ? { use: stage } : stage));
  const stages = f0Range ? withF0Range(catalog, named, f0Range) : named;
  const layout = columnsOf(catalog, models, options);

  const wanted = new Set([VOICING, ...layout.ports.values(), ...keep]);
  const separate: PlanRequest[] = [];
  const applied: (AppliedModel & { request: number })[] = [];
  function apply(use: Omit<AppliedModel, "pipeline">, overrides: readonly StageUse[]): void {
    const pipeline = pipelineOf(catalog, use.model);
    requireMeasures(use.model, measuresOf(catalog));
    const request = requestOf(use.model, overrides);
    const recordsNoStages = use.model.extraction.length === 0 && overrides === stages;
    const shares = recordsNoStages || measuresAlike(catalog, request, stages);
    if (shares) for (const name of request.wanted) wanted.add(name);
    applied.push({ ...use, pipeline, request: shares ? 0 : separate.push(request) });
  }
  if (model) apply({ model, columns: layout.modelColumns }, []);
  for (const { load, outputs, withhold, extend } of layout.builtIn) {
    apply({ model: await load(), columns: Object.keys(outputs).map(layout.columnOf), withhold, extend }, stages);
  }
  const verdictColumns = [...layout.ports]
    .filter(([, name]) => catalog.sets[PHONATION]?.includes(name))
    .map(([column]) => column);
  const givesVerdict = verdictColumns.length > 0 || layout.builtIn.length > 0;
  if (givesVerdict && catalog.stages.some(({ gives }) => CONDITIONS in gives)) wanted.add(CONDITIONS);
  // Closures that are found anyway are kept, so that asking for them later finds the same entry in a cache.
  if (planExtraction(catalog, { wanted: [...wanted], stages }).ports.has(PULSES)) wanted.add(PULSES);

  const requests = [{ wanted: [...wanted], stages }, ...separate];
  const plans = requests.map((request) => planExtraction(catalog, request));
  return {
    columns: layout.columns,
    requests,
    plans,
    warnings: model ? warningsAbout(model, changedStages(catalog, model)) : [],
    interpret(extractions): Analysis {
      const conditions = extractions[0].values[CONDITIONS] as Conditions | undefined;
      const { warnings: noted = [], spoiled, drowned } = conditions ? faultsOf(conditions) : {};
      // A fault that withholds nothing which was asked for is still worth knowing.
      const warnings = spoiled && !drowned && verdictColumns.length === 0 ? [...noted, spoiled] : noted;
      const short = tooShort(extractions[0].duration);
      const trusted = (reading: Reading, columns: readonly string[], fault: string | undefined): Reading => {
        const reason = short ?? fault;
        return reason ? withholding(reading, columns, reason) : reading;
      };
      const readings = [
        trusted(readMeasures(plans[0], extractions[0], layout.ports), verdictColumns, spoiled),
        ...applied.map((use) => {
          // The user's own model may have been trained on just such spoiled recordings.
          const fault = use.model === model ? undefined : drowned;
          return trusted(readModel(plans[use.request], extractions[use.request], use), use.columns, fault);
        }),
      ];
      const analysis = assembleAnalysis(extractions[0], layout, readings);
      if (verdictColumns.length === 0) return { ...analysis, warnings };
      const f0Hz = median((extractions[0].values[VOICING] as Track).values);
      const builtInQuality = analysis.verdicts[layout.columnOf(QUALITY)];
      return { ...analysis, warnings: [...warnings, ...pitchWarnings(builtInQuality, f0Hz)] };
    },
  };
}

function requireMeasures({ name, features }: Model, measures: ReadonlyMap<string, Measure>): void {
  const unknown = features.filter((feature) => !measures.has(feature));
  if (unknown.length === 0) return;
  const message = `the model "${name}" takes ${unknown.join(", ")}, which vq does not measure. Name the plug-in that does with --plugin, or train the model on vq's measures.`;
  throw new VqError("config", message);
}

function warningsAbout({ name }: Model, changed: readonly string[]): string[] {
  if (changed.length === 0) return [];
  return [`the model "${name}" was trained with another version of ${changed.join(", ")}. Train it again to be sure.`];
}
