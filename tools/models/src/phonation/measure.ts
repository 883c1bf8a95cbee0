import { extract, indexOfLargest, type Model, mean, planExtraction, type Signal } from "@vq/core";
import { catalog, judgePhonation, PHONATION_INPUTS, type PhonationInputs } from "@vq/voice";

export const CLASSES = ["breathy", "modal", "tense"] as const;

const plan = planExtraction(catalog, { wanted: PHONATION_INPUTS });

/** The tracks that the model is drawn from. */
export async function measure(signal: Signal): Promise<PhonationInputs> {
  return (await extract(plan, signal)).values as PhonationInputs;
}

/** What a model says about a whole recording. */
export interface Verdict {
  /** Undefined without any voice. */
  readonly quality: (typeof CLASSES)[number] | undefined;
  /** tense − breathy. */
  readonly tension: number;
  readonly breathy: number;
}

/** A recording's verdict, as `vq analyze` sums it up. */
export function verdictOf(inputs: PhonationInputs, model: Model): Verdict {
  const tracks = judgePhonation(inputs, model);
  const memberships = CLASSES.map((name) => mean(tracks[name].values));
  return {
    quality: CLASSES[indexOfLargest(memberships)],
    tension: memberships[2] - memberships[0],
    breathy: memberships[0],
  };
}
