import { mean, type Table, VqError } from "@vq/core";
import { type Dual, regressionDual } from "./dual.ts";
import { decisionValues, fitMachines, type Machines } from "./machines.ts";
import { type RegressorOptions, regressorOptions } from "./options.ts";

/** A fitted support vector regression: one machine, whose decision value is the score. */
export type SvmRegressor = Machines;

/** Fits ε-insensitive support vector regression. It works on z-scores of the scores, so their unit does not matter. */
export function fitSvr(table: Table, scores: Float64Array, options: RegressorOptions = {}): SvmRegressor {
  return fitRegressors(table, scores, [options])[0];
}

/** Fits a regression for each set of options, sharing the work between them. */
export function fitRegressors(table: Table, scores: Float64Array, each: readonly RegressorOptions[]): SvmRegressor[] {
  if (scores.length !== table.rowCount) {
    throw new VqError("input", `the table has ${table.rowCount} rows, but there are ${scores.length} scores.`);
  }
  const unrated = scores.findIndex((score) => !Number.isFinite(score));
  if (unrated >= 0) throw new VqError("input", `training row ${unrated + 1} has no score. Rate it, or leave it out.`);
  const centre = mean(scores);
  const deviation = Math.sqrt(mean(scores.map((score) => (score - centre) ** 2))) || 1;
  const standard = scores.map((score) => (score - centre) / deviation);

  const duals = new Map<number, Dual>();
  const candidates = each.map((given) => {
    const options = regressorOptions.parse(given);
    const dual = duals.get(options.epsilon) ?? regressionDual(standard, options.epsilon);
    duals.set(options.epsilon, dual);
    return { options, duals: [dual] };
  });
  return fitMachines(table, candidates).map((machine) => ({
    ...machine,
    weights: machine.weights.map((weight) => weight * deviation),
    biases: machine.biases.map((bias) => bias * deviation + centre),
  }));
}

/** Each row's score, in the unit of the training scores. */
export function predictScores(regressor: SvmRegressor, table: Table): Float64Array {
  return decisionValues(regressor, table);
}
