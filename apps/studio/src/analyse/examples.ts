import type { SentenceOptions } from "@vq/synth";

/** The synthetic voices that the studio can make. */
export const EXAMPLES = {
  "breathy to tense": {
    speaker: "man",
    text: "Leena nauraa aina ilolla ja Liina laulaa oven luona",
    seconds: 4.5,
    quality: [
      [1.2, -1],
      [1.9, 0],
      [2.9, 0],
      [3.5, 1],
    ],
  },
  breathy: { speaker: "woman", quality: "breathy" },
  modal: { speaker: "woman", quality: "modal" },
  tense: { speaker: "woman", quality: "tense" },
} as const satisfies Record<string, SentenceOptions>;

export type ExampleName = keyof typeof EXAMPLES;
