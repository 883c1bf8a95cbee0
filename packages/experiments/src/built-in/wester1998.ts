import { scaleExperiment, WESTER_MODELS } from "./wester-models.ts";

const listeners = "{ levels: [0, 1, 2, 3, 4] }";

export const wester1998 = {
  summary: "stepwise regression against HMMs on three scales, as in Wester (1998), on synthetic voices or your own",
  yaml: `name: wester1998
description: >
  Stepwise regression and hidden Markov models rate short voiced fragments on three scales, as in Wester (1998). The
  listeners are screened and combined on the training rows. The four charts of the overview answer to the paper's
  Figures 1–4, and the table under them to its Table 2. The paper's corpus is not public, so its figures are context,
  and ours are no reproduction of them.

# As it stands, this runs on synthetic fragments with simulated listeners. For your own voices, delete the next line
# and put these files beside this one, or name their folder with --data:
#   manifest.csv   file,speaker              a row per fragment, with start and end in seconds for a part of a file
#   ratings.csv    file,rater,scale,value    a row per rating from 0 to 4, of deviance, breathiness or roughness
synthetic: wester1998

corpus:
  manifest: manifest.csv
# stretch: { seconds: 0.4 }   # for longer recordings: lets vq find a fragment in each
${WESTER_MODELS}
validation: { holdout: 0.2, scoreTraining: true }   # section 2.1.3

experiments:
${[
  scaleExperiment("deviance", { title: "General deviance", rated: "deviance", listeners }),
  scaleExperiment("breathiness", { title: "Breathiness", rated: "breathiness", listeners }),
  scaleExperiment("roughness", { title: "Roughness", rated: "roughness", listeners }),
].join("\n")}`,
};
