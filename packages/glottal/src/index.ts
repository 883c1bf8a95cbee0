export { HARMONIC_COUNT, measureHarmonics } from "./harmonics.ts";
export {
  isPlausible,
  LF_RANGES,
  type LfPulse,
  type LfShape,
  lfDerivative,
  lfFlow,
  openQuotientOf,
  rdOf,
  shapeOfRd,
  solveLf,
} from "./lf/model.ts";
export { stages } from "./stages.ts";
