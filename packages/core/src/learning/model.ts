import * as z from "zod";
import { decode, encode } from "../codec.ts";
import { VqError } from "../error.ts";
import type { Plan } from "../extraction/plan.ts";
import type { Catalog, Step } from "../stage/catalog.ts";
import { type FittedStep, resolvePipeline } from "./pipeline.ts";

/** The version of the model file that this release writes. */
const MODEL_VERSION = 1;

const savedStage = z.object({ use: z.string(), version: z.int(), with: z.record(z.string(), z.unknown()) });

const modelFile = z.object({
  format: z.literal("vq-model"),
  version: z.literal(MODEL_VERSION),
  name: z.string(),
  /** Whether a row is a voiced frame or a whole span. A span's prediction from frames is their mean. */
  examples: z.enum(["frames", "spans"]),
  /** For frames: the seconds to either side that a frame's features are the median of. */
  context: z.number().min(0).max(10),
  /** For a learner that pools frames: the most seconds of voice that it judges together, as in its training. */
  fragment: z.number().min(0.01).optional(),
  /** If it was trained on one voiced stretch of each span: the seconds that `findStretch` looked for. */
  stretch: z.number().min(0.01).optional(),
  /** The measures that it takes, in order. */
  features: z.array(z.string()).min(1),
  /**
   * Every stage that measured them, with the ports that were taken from it, since two may give the same. Empty for a
   * model that was trained on a table.
   */
  extraction: z.array(savedStage.extend({ provides: z.array(z.string()).optional() })),
  /** The names of its outputs: the classes, or the one score. */
  outputs: z.array(z.string()).min(1),
  kind: z.enum(["classes", "score"]),
  steps: z.array(savedStage.extend({ state: z.unknown() })).min(1),
  /** What it was trained on, with credit, and how to rebuild it. */
  about: z.record(z.string(), z.unknown()),
});

/** A fitted pipeline with all that is needed to apply it to a recording. It is plain data: loading it runs no code. */
export type Model = z.infer<typeof modelFile>;

/** What {@link createModel} puts together. */
export interface ModelParts extends Omit<Model, "format" | "version" | "extraction" | "steps"> {
  /** The plan that measured the features, if they came from recordings. */
  readonly plan?: Plan;
  readonly steps: readonly FittedStep[];
}

/** Records a fitted pipeline, and the stages that measured its features, by name, version and options. */
export function createModel({ plan, steps, ...fields }: ModelParts): Model {
  const save = ({ stage, options }: Step): z.infer<typeof savedStage> => ({
    use: stage.name,
    version: stage.version,
    with: options,
  });
  return {
    format: "vq-model",
    version: MODEL_VERSION,
    ...fields,
    extraction: plan?.steps.map((step) => ({ ...save(step), provides: [...step.provides] })) ?? [],
    steps: steps.map((step) => ({ ...save(step), state: step.state })),
  };
}

/** The text of a model file. */
export function serializeModel(model: Model): string {
  return `${encode(model, 2)}\n`;
}

/** Reads the text of a model file. `file` names it in errors. */
export function parseModel(text: string, file?: string): Model {
  const fail = (message: string): VqError => new VqError("config", message, { file });
  let data: unknown;
  try {
    data = decode(text);
  } catch {
    throw fail("this is not a vq model, or it is cut short. `vq train` writes one.");
  }
  const header = z.object({ format: z.literal("vq-model"), version: z.number() }).safeParse(data);
  if (!header.success) throw fail("this is not a vq model. `vq train` writes one.");
  if (header.data.version > MODEL_VERSION) {
    throw fail(`the model has format ${header.data.version}, and this vq reads up to ${MODEL_VERSION}. Update vq.`);
  }
  const model = modelFile.safeParse(data);
  if (model.success) return model.data;
  const [{ path, message }] = model.error.issues;
  throw fail(`the model is damaged at "${path.join(".")}" (${message}). Train it again, or restore it from a copy.`);
}

/** A model's pipeline, ready for `predict`. */
export function pipelineOf(catalog: Catalog, model: Model): FittedStep[] {
  const absent = [...model.extraction, ...model.steps].find(
    ({ use }) => !catalog.stages.some(({ name }) => name === use),
  );
  if (absent) {
    const message = `the model "${model.name}" uses the stage "${absent.use}", which is not built in. Name its plug-in with --plugin.`;
    throw new VqError("config", message);
  }
  return resolvePipeline(catalog, model.steps).map((step, index) => ({ ...step, state: model.steps[index].state }));
}

/** The stages that have changed since the model was trained, so that its features may differ a little. */
export function changedStages(catalog: Catalog, model: Model): string[] {
  return [...model.extraction, ...model.steps]
    .filter(({ use, version }) => catalog.stages.some((stage) => stage.name === use && stage.version !== version))
    .map(({ use }) => use);
}
