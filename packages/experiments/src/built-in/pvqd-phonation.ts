export const pvqdPhonation = {
  summary: "naive Bayes, the SVM and the F²SVM on clinicians' ratings; needs --data with PVQD",
  yaml: `name: pvqd-phonation
description: >
  Breathy, modal and tense voice in the Perceptual Voice Qualities Database (Walden 2022,
  doi:10.17632/9dz247gnyb.4, CC BY 4.0). The memberships are derived by rule from the clinicians' ratings of
  breathiness and strain; they are not PVQD's own labels. Most of these voices are disordered, and their strain is
  not the tenseness of a healthy pressed voice.

# The database is not part of vq. Name its folder with --data, or put this file in it.
corpus:
  manifest: manifest.csv      # file,speaker,site,breathy,modal,tense
target:
  memberships: [breathy, modal, tense]
features: [scherer2013]
models:
  f2svm:
    - zscore
    - use: f2svm
      search: &grid { c: [0.3, 1, 3, 10, 30], gamma: [0.01, 0.03, 0.1] }
  svm:
    - zscore
    - use: svm
      search: *grid
  naive-bayes: [zscore, naive-bayes]
questions:
  Does fuzzy training help?: [f2svm, svm]

experiments:
  speakers:
    title: Ten folds by speaker
    validation: { folds: 10, repeats: 5 }
  sites:
    title: One site left out  # the sites differ in how severe their voices are
    validation: { leaveOut: site }
`,
};
