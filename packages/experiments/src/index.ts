export { BUILT_IN_STUDIES, type BuiltInStudy } from "./built-in/index.ts";
export { studyJsonSchema } from "./config/json-schema.ts";
export type { Progress } from "./lab.ts";
export { describeRatings, type RatedScale, type RatingsOptions } from "./ratings-file.ts";
export { type Run, type RunOptions, runStudy } from "./run.ts";
export { stages } from "./stages.ts";
export type { StudyOptions } from "./study.ts";
export { type Trained, type TrainOptions, trainModel } from "./train.ts";
export { crossValidate, crossValidation } from "./validation/cross-validate.ts";
