export { stages } from "./stages.ts";
export { applyZScores, fitZScores, type Scaling, zscore } from "./zscore.ts";
