import type { Predictions, Table } from "../data/table.ts";
import { VqError } from "../error.ts";
import { type Catalog, resolveStep, type StageUse, type Step } from "../stage/catalog.ts";
import { isLearner, type Learner, type Training } from "../stage/stage.ts";

/** A learner with its options and what it has learnt. */
export interface FittedStep extends Step<Learner> {
  readonly state: unknown;
}

/** Looks up a chain of transforms that ends in a classifier or regressor. An error's `place.path` starts at the index. */
export function resolvePipeline(catalog: Catalog, uses: readonly StageUse[]): Step<Learner>[] {
  if (uses.length === 0) throw new VqError("config", "a model needs at least one stage, such as f2svm.");
  return uses.map((use, index) => {
    const { stage, options } = resolveStep(catalog, use);
    const fail = (message: string): VqError => new VqError("config", `"${stage.name}" ${message}`, { path: [index] });
    if (!isLearner(stage)) throw fail("does not learn from a table, so it cannot be part of a model.");
    const predicts = "predictions" in stage.gives;
    if (predicts && index < uses.length - 1) throw fail("gives predictions, so it must be the model's last stage.");
    if (!predicts && index === uses.length - 1)
      throw fail("gives no predictions. Put a classifier or regressor after it.");
    return { stage, options };
  });
}

/** Fits each step on what the steps before it make of the training rows. */
export function fitPipeline(steps: readonly Step<Learner>[], training: Training): FittedStep[] {
  let { table } = training;
  return steps.map((step) => {
    const fitted = { ...step, state: step.stage.fit({ ...training, table }, step.options) };
    if ("table" in step.stage.gives) table = transform([fitted], table);
    return fitted;
  });
}

/** Runs fitted transforms. */
export function transform(steps: readonly FittedStep[], table: Table): Table {
  return steps.reduce((input, { stage, state, options }) => {
    const output = (stage.run({ table: input, state }, options) as { table: Table }).table;
    requireEveryRow(stage, input, output?.rowCount);
    return output;
  }, table);
}

/** Runs a fitted pipeline. */
export function predict(steps: readonly FittedStep[], table: Table): Predictions {
  const { stage, state, options } = steps[steps.length - 1];
  const output = stage.run({ table: transform(steps.slice(0, -1), table), state }, options);
  const { predictions } = output as { predictions: Predictions };
  const { classes = [], labels, memberships, scores } = predictions ?? {};
  requireEveryRow(stage, table, (scores ?? labels)?.length ?? (memberships && memberships.length / classes.length));
  return predictions;
}

/** Rows are matched to their targets by place alone, so a plug-in that drops one would shift the rest unseen. */
function requireEveryRow({ name }: Learner, { rowCount }: Table, given = 0): void {
  if (given === rowCount) return;
  throw new VqError(
    "config",
    `"${name}" gave ${given} rows for ${rowCount}. It must give one for each, with NaN where it has no value.`,
  );
}
