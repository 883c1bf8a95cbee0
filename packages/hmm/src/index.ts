export { fitHmm, type HmmClassifier, predictFragments } from "./classifier.ts";
export type { HmmOptions } from "./options.ts";
export type { PrototypeScore } from "./prototypes.ts";
export { hmm, stages } from "./stages.ts";
