export { auc, midRanks, pearson } from "./association.ts";
export { placesBy } from "./groups.ts";
export { applyImputation, fitImputation, type Imputation, impute } from "./impute.ts";
export { levelsOf, nearestLevels, scoresOrLevelsOf } from "./levels.ts";
export { type LinearModel, predictLinear } from "./linear-model.ts";
export {
  combineListeners,
  fitListeners,
  type Listener,
  type ListenerOptions,
  type ListenerPanel,
} from "./listeners.ts";
export { type Moments, momentsOf } from "./moments.ts";
export { fitNaiveBayes, type NaiveBayesModel, naiveBayes, predictNaiveBayes } from "./naive-bayes.ts";
export { type RatedItem, raterOffsets } from "./rater-offsets.ts";
export { fitRidge, ridge } from "./ridge.ts";
export { type Selection, select, selectFeatures } from "./select.ts";
export { type Interval, type IntervalOptions, speakerInterval } from "./speaker-interval.ts";
export { stages } from "./stages.ts";
export {
  type Coefficient,
  fitStepwise,
  predictStepwise,
  type StepwiseModel,
  type StepwiseOptions,
  stepwise,
} from "./stepwise.ts";
export { correctedTTest, pairedTTest, type TTest } from "./t-test.ts";
export { applyZScores, fitZScores, type Scaling, zscore } from "./zscore.ts";
