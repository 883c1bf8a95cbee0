import { defineMetric, type Metric, mean, type Predictions, type Targets } from "@vq/core";
import * as z from "zod";
import { errorRate, similarities, unweightedAverageRecall } from "./scores/classes.ts";
import { scoreFit } from "./scores/residuals.ts";

function metric(
  about: Pick<Metric, "name" | "better" | "description">,
  score: (targets: Targets, predictions: Predictions) => number,
): Metric {
  return defineMetric<unknown>({
    ...about,
    version: 1,
    options: z.strictObject({}),
    run: ({ targets, predictions }) => ({ score: score(targets, predictions) }),
  });
}

/** This package's stages: five metrics for classes, then four for scores. */
export const stages: readonly Metric[] = [
  metric(
    {
      name: "error",
      better: "lower",
      description:
        "The share of rows in the wrong class, from 0 to 1. Without labels, any class tied for the top membership is right.",
    },
    errorRate,
  ),
  metric(
    { name: "correct", better: "higher", description: "The share of rows in the right class: one less the error." },
    (targets, predictions) => 1 - errorRate(targets, predictions),
  ),
  metric(
    {
      name: "uar",
      better: "higher",
      description: "Unweighted average recall: the mean over classes of the share of their rows that are right.",
    },
    unweightedAverageRecall,
  ),
  metric(
    {
      name: "d1",
      better: "lower",
      description: "The mean fuzzy distance D1 between true and predicted memberships, from 0 to 1.",
    },
    (targets, predictions) => 1 - mean(similarities(targets, predictions)),
  ),
  metric(
    {
      name: "s1",
      better: "higher",
      description: "The mean fuzzy similarity S1 between true and predicted memberships, from 0 to 1.",
    },
    (targets, predictions) => mean(similarities(targets, predictions)),
  ),
  metric(
    { name: "pearson", better: "higher", description: "Pearson's correlation between true and predicted scores." },
    (targets, predictions) => scoreFit(targets, predictions).pearson,
  ),
  metric(
    { name: "rmse", better: "lower", description: "The root of the mean squared error, in the score's unit." },
    (targets, predictions) => scoreFit(targets, predictions).rmse,
  ),
  metric(
    { name: "mae", better: "lower", description: "The mean absolute error, in the score's unit." },
    (targets, predictions) => scoreFit(targets, predictions).mae,
  ),
  metric(
    {
      name: "variance-explained",
      better: "higher",
      description: "R²: one less the squared error over the true scores' variance. Below 0 is worse than their mean.",
    },
    (targets, predictions) => scoreFit(targets, predictions).varianceExplained,
  ),
];
