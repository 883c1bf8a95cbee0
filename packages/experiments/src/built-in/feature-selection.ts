import { OWN_CORPUS, RATED_VOWELS } from "./own-corpus.ts";

export const featureSelection = {
  summary: "which of the paper's sixteen features matter, chosen inside each training set",
  yaml: `name: feature-selection
description: Each training set ranks the features and chooses its own, so the scores owe nothing to the test speakers.

${OWN_CORPUS}

${RATED_VOWELS}
features: [scherer2013]
models:
  selected: [select, zscore, f2svm]
  best-three:
    - use: select
      with: { count: 3 }
    - zscore
    - f2svm
  all: [zscore, f2svm]
metrics: [d1, error]
questions:
  Does selection help?: [selected, all]
validation:
  leaveOut: speaker
`,
};
