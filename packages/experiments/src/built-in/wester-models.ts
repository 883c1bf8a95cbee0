/** What the two studies after Wester (1998) share: the features, the two methods and the scores. */
export const WESTER_MODELS = `features: [wester1998]        # section 2.1.2
examples: frames
models:
  regression: [stepwise]      # section 2.2.1: on each fragment's means
  hmm: [hmm]                  # section 2.2.2: one of the 21 prototypes, chosen inside the training set
metrics: [correct, variance-explained, pearson]
questions:
  Do the HMMs beat regression?: [hmm, regression]`;

/** The paper prints no values for Figures 1–4, so its text's differences between the methods stand for them. */
const PAPER = {
  deviance: {
    remark:
      "There, regression on the whole corpus explains 50 % (Table 1), and the chosen HMM has 6 states and 3 skips.",
    training: "{ correct: 0.14, variance-explained: 0.08 }\n        test: { correct: 0.10, variance-explained: 0.12 }",
    coefficients: "intercept: -1.67, hnr1: -0.07, hnr3: -0.14, slope_mid: -0.04, slope_high: -0.03, ln_f0: 3.02",
  },
  breathiness: {
    remark: `There, regression on the whole corpus explains 63 % (Table 1), and the chosen HMM has 4 states and 2 skips.
        On the test data it has more fragments correct than regression, and explains somewhat less variance.`,
    training: "{ correct: 0.07, variance-explained: -0.04 }",
    coefficients:
      "intercept: -2.89, hnr1: -0.03, hnr3: -0.18, hnr4: -0.18, slope_mid: -0.09, slope_high: -0.06, ln_f0: 3.51",
  },
  roughness: {
    remark: `There, regression on the whole corpus explains 40 % (Table 1), and the chosen HMM has 5 states and 2 skips.
        On the test data it does worse than regression.`,
    training: "{ correct: 0.12, variance-explained: 0.06 }",
    coefficients: "intercept: 4.48, hnr1: -0.04, hnr2: -0.04, slope_mid: 0.04, ln_f0: -0.85, level: 0.02",
  },
};

/** One scale's experiment. `rated` is what the ratings call the scale, and `listeners` how they are combined. */
export function scaleExperiment(
  scale: keyof typeof PAPER,
  { title, rated, listeners }: Record<"title" | "rated" | "listeners", string>,
): string {
  const { remark, training, coefficients } = PAPER[scale];
  return `  ${scale}:
    title: ${title}
    target:
      name: ${scale}
      ratings:
        file: ratings.csv
        where: { scale: ${rated} }
        listeners: ${listeners}
    published:
      source: Wester (1998), on 643 real fragments rated from 0 to 4
      remark: >
        ${remark}
      lead:
        models: [hmm, regression]
        training: ${training}
      models:
        regression:
          coefficients: { ${coefficients} }
`;
}
