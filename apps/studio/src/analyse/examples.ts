import type { SentenceOptions } from "@vq/synth";

/** What they say, in Finnish spelling. */
export const EXAMPLE_TEXT = "Eeva ajelee aavalla ja Elvi leijailee viileällä välillä";

/** The synthetic voices that the studio can make. */
export const EXAMPLES = {
  "breathy to tense": {
    speaker: "woman",
    seconds: 4.5,
    qualityVariation: 0,
    quality: [
      [1.2, -1],
      [1.8, 0],
      [2.7, 0],
      [3.2, 1],
    ],
  },
  breathy: { speaker: "woman", quality: "breathy" },
  modal: { speaker: "woman", quality: "modal" },
  tense: { speaker: "woman", quality: "tense" },
} as const satisfies Record<string, SentenceOptions>;

export type ExampleName = keyof typeof EXAMPLES;
