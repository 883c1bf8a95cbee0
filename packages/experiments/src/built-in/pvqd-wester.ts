import { scaleExperiment, WESTER_MODELS } from "./wester-models.ts";

const listeners = "{ levels: [0, 1, 2, 3], adjust: false }";

export const pvqdWester = {
  summary: "Wester's regression and HMMs on one short stretch of each real voice; needs --data with PVQD",
  yaml: `name: pvqd-wester
description: >
  The two methods of Wester (1998) on one short voiced stretch of each recording in the Perceptual Voice Qualities
  Database (Walden 2022, doi:10.17632/9dz247gnyb.4, CC BY 4.0). The clinicians rated whole recordings, on the four
  points of GRBAS. A rater there is a column of the sheet and not one person, so none is screened out or shifted.
  The four charts of the overview answer to the paper's Figures 1–4, and the table under them to its Table 2.

# The database is not part of vq. \`vq import pvqd FOLDER\` makes its tables; then name that folder with --data.
corpus:
  manifest: manifest.csv
stretch: { seconds: 0.4 }     # about as long as the paper's "unligh", from "sunlight"
${WESTER_MODELS}
validation: { holdout: 0.2, repeats: 10, scoreTraining: true }   # one fifth of so few speakers says little

experiments:
${[
  scaleExperiment("deviance", { title: "Grade", rated: "grbas_grade", listeners }),
  scaleExperiment("breathiness", { title: "Breathiness", rated: "grbas_breathiness", listeners }),
  scaleExperiment("roughness", { title: "Roughness", rated: "grbas_roughness", listeners }),
].join("\n")}`,
};
