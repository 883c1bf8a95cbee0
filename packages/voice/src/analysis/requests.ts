import {
  type Catalog,
  encode,
  isVqError,
  type Model,
  type Plan,
  type PlanRequest,
  planExtraction,
  resolveStep,
  type StageUse,
  VOICING,
  VqError,
} from "@vq/core";

/** Adds the options `floorHz` and `ceilingHz` to whichever stage tracks pitch. */
export function withF0Range(
  catalog: Catalog,
  stages: readonly StageUse[],
  [floorHz, ceilingHz]: readonly [number, number],
): StageUse[] {
  if (!(floorHz > 0 && ceilingHz > floorHz && Number.isFinite(ceilingHz))) {
    const message = `the f0 range is ${floorHz} to ${ceilingHz} Hz. Give a low and a higher frequency, such as 75 and 600.`;
    throw new VqError("config", message);
  }
  const { steps } = planExtraction(catalog, { wanted: [VOICING], stages });
  const tracker = steps.find(({ provides }) => provides.includes(VOICING));
  const use = tracker?.stage.name ?? "";
  const chosen = stages.findLast((stage) => stage.use === use);
  const ranged = { use, with: { ...chosen?.with, floorHz, ceilingHz } };
  try {
    resolveStep(catalog, ranged);
  } catch (error) {
    if (!isVqError(error)) throw error;
    throw new VqError("config", `the f0 range ${floorHz} to ${ceilingHz} Hz cannot be used: ${error.message}`);
  }
  return chosen ? stages.map((stage) => (stage === chosen ? ranged : stage)) : [ranged, ...stages];
}

/** What gives a model its features as it was trained on them, but for the stages in `overrides`. */
export function requestOf(model: Model, overrides: readonly StageUse[]): PlanRequest {
  return { wanted: [...new Set([VOICING, ...model.features])], stages: [...model.extraction, ...overrides] };
}

/** Whether `stages` would measure all that a request wants exactly as the request does. */
export function measuresAlike(catalog: Catalog, request: PlanRequest, stages: readonly StageUse[]): boolean {
  const recipe = ({ steps }: Plan): string =>
    encode(steps.map(({ stage, options, provides }) => [stage.name, options, provides]));
  return recipe(planExtraction(catalog, request)) === recipe(planExtraction(catalog, { ...request, stages }));
}
