import { type Pulses, planExtraction, RECORDING, runSteps, type Signal, type Track } from "@vq/core";
import { catalog } from "@vq/voice";

function run(signal: Signal, wanted: readonly string[], stages: readonly string[]): Record<string, unknown> {
  const plan = planExtraction(catalog, { wanted, stages: stages.map((use) => ({ use })) });
  return runSteps(plan.steps, { [RECORDING]: signal });
}

/** Measures with default settings, but for the stages that are named. */
export function tracksOf(signal: Signal, wanted: readonly string[], ...stages: string[]): Record<string, Track> {
  return run(signal, wanted, stages) as Record<string, Track>;
}

/** The times of the closures, likewise. */
export function closuresOf(signal: Signal, ...stages: string[]): Float64Array {
  return (run(signal, ["pulses"], stages).pulses as Pulses).times;
}
