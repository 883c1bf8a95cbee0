export { fitF2svm, fitSvm, predictClasses, type SvmClassifier } from "./classifier.ts";
export { decisionValues } from "./machines.ts";
export type { ClassifierOptions, RegressorOptions } from "./options.ts";
export { fitSvr, predictScores, type SvmRegressor } from "./regressor.ts";
export { f2svm, stages, svm, svr } from "./stages.ts";
