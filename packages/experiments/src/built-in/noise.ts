import { OWN_CORPUS, RATED_VOWELS } from "./own-corpus.ts";

export const noise = {
  summary: "error against signal-to-noise ratio, and in a room and on the telephone",
  yaml: `name: noise
description: How the F²SVM holds up when recordings are degraded, and whether it helps to train on degraded ones.

${OWN_CORPUS}

${RATED_VOWELS}
subset:
  agreed: true
features: [f0, naq, h1h2, oqg, gog, skg, rcg, peak_slope]
models:
  f2svm: [zscore, f2svm]
metrics: [error]
validation:
  leaveOut: speaker

experiments:
  clean:
  trained-clean:
    sweep: { use: add-noise, over: &levels { snrDb: [40, 30, 20, 10, 0] }, side: test }
  trained-in-noise:
    sweep: { use: add-noise, over: *levels, side: both }
  room:
    test: { extraction: [reverb] }
  telephone:
    extraction: [telephone-band]
    features: [f0, naq, h1h2, oqg, gog, skg, rcg]   # peak slope needs the band that a telephone lacks
`,
};
