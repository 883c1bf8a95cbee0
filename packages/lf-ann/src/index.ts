export { estimateLf, type LfParameters, type PulseSpectra } from "./estimate.ts";
export { F0_RANGE } from "./inputs.ts";
export type { LfNetworks } from "./networks.ts";
export { stages } from "./stages.ts";
export { Descent } from "./training/descent.ts";
export { type LfExamples, type TrainOptions, trainLfNetworks } from "./training/train.ts";
