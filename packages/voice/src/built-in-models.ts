import type { Measure, Model, Summary } from "@vq/core";
import { severityModels } from "./severity/models.ts";

/** A model that ships with vq and is applied after extraction, as a user's model is. */
export interface BuiltInModel {
  /** The set that asks for its outputs, such as `severity`. Several models may share one. */
  readonly set: string;
  /** By the names in the model's `outputs`, and then those that `extend` adds. */
  readonly outputs: Readonly<Record<string, Measure>>;
  /** Called only when one of its outputs is asked for. */
  load(): Promise<Model>;
  /** For a model that takes spans: why a span with these features gets no estimate. Default: it has hardly any voice. */
  withhold?(features: Summary): string | undefined;
  /** For a model that gives a span a score: the further outputs, such as the ends of its interval. */
  extend?(score: number, model: Model, features: Summary): number[];
}

/** In the order of their columns. */
export const builtInModels: readonly BuiltInModel[] = severityModels;
