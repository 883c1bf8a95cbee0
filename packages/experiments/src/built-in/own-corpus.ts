/** The lines that make a study run on synthetic vowels, and that say how to bring one's own. */
export const OWN_CORPUS = `# As it stands, this runs on synthetic vowels with simulated raters. For your own voices, delete the next line and
# put these files beside this one, or name their folder with --data:
#   manifest.csv   file,speaker,quality    a row per recording; quality is the intended breathy, modal or tense
#   ratings.csv    file,rater,value        a row per rating, from 1 (breathy) over 3 (modal) to 5 (tense)
synthetic: scherer2013`;

/** The corpus and the target that go with {@link OWN_CORPUS}. */
export const RATED_VOWELS = `corpus:
  manifest: manifest.csv
target:
  label: quality
  ratings:
    file: ratings.csv
    scale: { breathy: 1, modal: 3, tense: 5 }`;
