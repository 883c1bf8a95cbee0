import {
  defineStage,
  type Model,
  missingTrack,
  type Port,
  type Ports,
  parseModel,
  pipelineOf,
  port,
  predictFrames,
  type Track,
} from "@vq/core";
import { lackingBand } from "@vq/dsp";
import { stages as stats } from "@vq/stats";
import { stages as svm } from "@vq/svm";
import * as z from "zod";
import { CUE_REACH, PHONATION_INPUTS, type PhonationInputs, phonationCues } from "./cues.ts";
import stored from "./phonation.model.json" with { type: "json" };

/** Below this, the spectrum's balance cannot be measured. */
const LEAST_BANDWIDTH_HZ = 6000;

/** A membership in each voice quality. They sum to 1 in each voiced frame. */
export type Phonation = Record<"breathy" | "modal" | "tense", Track>;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= parseModel(JSON.stringify(stored));
  return shipped;
}

/** How breathy, modal and tense the voice is in each frame. `model` is for training; the default is the built-in one. */
export function judgePhonation(inputs: PhonationInputs, model: Model = shippedModel()): Phonation {
  const pipeline = pipelineOf({ stages: [...stats, ...svm], sets: {} }, model);
  return predictFrames(model, pipeline, phonationCues(inputs)) as Phonation;
}

const membership = (description: string): Port<Track> =>
  port.measure({ description, unit: "", source: "Scherer et al. (2013)", summary: "mean" });

export const phonationStage = defineStage({
  name: "phonation",
  version: 1,
  description: "Judges how breathy, modal and tense the voice is, with the built-in F²SVM.",
  options: z.strictObject({}),
  needs: {
    ...(Object.fromEntries(PHONATION_INPUTS.map((name) => [name, port.track()])) as Ports<PhonationInputs>),
    bandwidth: port.value<number>(),
  },
  gives: {
    breathy: membership("Membership in breathy voice, from 0 to 1: lax folds that let air escape."),
    modal: membership("Membership in modal voice, from 0 to 1: plain, efficient vibration."),
    tense: membership(
      "Membership in tense voice, from 0 to 1: pressed and strong, not the strain of a disordered voice.",
    ),
  },
  context: { before: CUE_REACH, after: CUE_REACH },
  run({ bandwidth, ...inputs }): Phonation {
    const reason = lackingBand(bandwidth, LEAST_BANDWIDTH_HZ);
    if (!reason) return judgePhonation(inputs);
    const missing = missingTrack(inputs.f0.values.length, reason);
    return { breathy: missing, modal: missing, tense: missing };
  },
});
