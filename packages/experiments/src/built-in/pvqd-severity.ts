const GRBAS = ["grade", "roughness", "breathiness", "asthenia", "strain"];

const experimentsOf = (name: string, score: string, model: string): string => `  ${name}:
    title: ${score}, ten folds by speaker
    target: { score: ${score} }
    models: [${model}]
  ${name}-by-site:
    title: ${score}, one site left out
    target: { score: ${score} }
    models: [${model}]
    validation: { leaveOut: site }
`;

export const pvqdSeverity = {
  summary: "the built-in GRBAS and CAPE-V models, by speaker and by site; needs --data with PVQD",
  yaml: `name: pvqd-severity
description: >
  Clinicians' mean GRBAS and CAPE-V ratings, estimated from whole recordings of the Perceptual Voice Qualities Database
  (Walden 2022, doi:10.17632/9dz247gnyb.4, CC BY 4.0). The sites differ in how severe their voices are, so each scale
  is also scored with one site left out.

# The database is not part of vq. \`vq import pvqd FOLDER\` makes its manifest; then name that folder with --data.
corpus:
  manifest: manifest.csv      # file,speaker,site,sex,age,grbas_grade,…
features: [severity-features]
models:
  grbas:
    - use: scale-ridge
      with: { range: [0, 3], steady: true, groups: [speech_, vowel_] }
      search: &penalties { alpha: [80, 160] }   # with less, added silence moves a short recording too far
  cape-v:
    - use: scale-ridge
      with: { range: [0, 100], steady: true, groups: [speech_, vowel_] }
      search: *penalties
validation: { folds: 10, repeats: 3 }
tuning: { metric: rmse }
metrics: [pearson, rmse, mae]
interval: 0.9

experiments:
${GRBAS.map((scale) => experimentsOf(scale, `grbas_${scale}`, "grbas")).join("")}${experimentsOf("severity", "capev_severity", "cape-v")}`,
};
