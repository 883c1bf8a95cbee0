import type { Model } from "@vq/core";
import { type Menu, PHONATION, QUALITY } from "./menu.ts";

/** The column for the top class of a user's model. */
const PREDICTED = "predicted";

/** Columns that say which row it is. */
const ROW_COLUMNS = [
  "file",
  "start",
  "end",
  "time",
  "voiced",
  "problem",
  "warning",
  "channel",
  "index",
  "label",
  "point",
];

/** What the columns of a user's model and the built-in ones are called side by side. */
export interface Naming {
  /** A column for each of the model's outputs. */
  readonly outputs: readonly string[];
  /** The column for the model's top class. */
  readonly verdict: string;
  /** The built-in columns that have given up their names, with their new ones. */
  readonly displaced: ReadonlyMap<string, string>;
}

/**
 * A user's model that rates what a built-in model rates takes its place, and all columns of the built-in one get the
 * prefix `builtin_`, so that no verdict stands beside another model's memberships. If it has an output that is named
 * like any other column, all of its outputs get the prefix `model_`.
 */
export function nameColumns(model: Model, menu: Menu, builtInOutputs: readonly (readonly string[])[]): Naming {
  const groups = [menu.sets[PHONATION] ?? [], ...builtInOutputs];
  const rated = new Set(groups.flat());
  const isTaken = (name: string): boolean =>
    [...ROW_COLUMNS, PREDICTED, QUALITY].includes(name) || (menu.measures.has(name) && !rated.has(name));
  if (model.outputs.some(isTaken)) {
    return { outputs: model.outputs.map((name) => `model_${name}`), verdict: PREDICTED, displaced: new Map() };
  }
  const displaced = groups.filter((names) => names.some((name) => model.outputs.includes(name))).flat();
  return {
    outputs: model.outputs,
    verdict: displaced.includes(QUALITY) ? QUALITY : PREDICTED,
    displaced: new Map(displaced.map((name) => [name, `builtin_${name}`])),
  };
}
