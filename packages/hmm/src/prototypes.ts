import { createRandom, indexOfLargest, mean, type Table } from "@vq/core";
import { classTrainer, expectedScore, posteriorsOf, type Recipe } from "./class-models.ts";
import type { Example } from "./examples.ts";
import type { Prototype } from "./model.ts";
import { MOST_SKIPS, MOST_STATES } from "./options.ts";

/** How a prototype did on training speakers that were held out. */
export interface PrototypeScore extends Prototype {
  /** The share of fragments that got their own class, from 0 to 1. */
  readonly correct: number;
  /** The squared correlation of predicted and true scores, or of class numbers; NaN if either never varies. */
  readonly varianceExplained: number;
}

/** Those of the paper's 21 prototypes that have the given states and skips, simplest first. */
export function prototypesWith(fixed: Partial<Prototype>): Prototype[] {
  const prototypes: Prototype[] = [];
  for (let states = 1; states <= MOST_STATES; states++) {
    for (let skips = 1; skips <= Math.min(MOST_SKIPS, states); skips++) {
      if (states === (fixed.states ?? states) && skips === (fixed.skips ?? skips)) prototypes.push({ states, skips });
    }
  }
  return prototypes;
}

/** The paper's two criteria: the most fragments correct, and among similar scores the simplest model. */
export function bestPrototype(scores: readonly PrototypeScore[], margin: number): Prototype | undefined {
  const best = Math.max(...scores.map(({ correct }) => correct));
  return scores.find(({ correct }) => best - correct <= margin + Number.EPSILON);
}

/** Cross-validates each prototype that the recipe leaves open. Gives none if there is no choice, or one speaker. */
export function scorePrototypes(
  table: Table,
  examples: readonly Example[],
  recipe: Recipe,
  seed: number,
): PrototypeScore[] {
  const prototypes = prototypesWith(recipe);
  const folds = speakerFolds(examples, recipe.folds, seed);
  if (prototypes.length < 2 || folds.length < 2) return [];
  const trainers = folds.map((fold) => classTrainer(table, folds.filter((other) => other !== fold).flat(), recipe));
  const truth = folds.flat();

  return prototypes.map((prototype) => {
    const verdicts = folds.flatMap((fold, index) => {
      const models = trainers[index](prototype);
      return posteriorsOf(models, table, fold).map((posteriors) => ({
        label: models[indexOfLargest(posteriors)].label,
        score: expectedScore(models, posteriors),
      }));
    });
    return {
      ...prototype,
      correct: mean(verdicts.map(({ label }, index) => Number(label === truth[index].label))),
      varianceExplained: squaredCorrelation(
        verdicts.map(({ score }) => score),
        truth.map(({ score }) => score),
      ),
    };
  });
}

/** Deals the speakers out in order of their classes, so that each fold gets its part of a rare one. */
function speakerFolds(examples: readonly Example[], count: number, seed: number): Example[][] {
  const bySpeaker = new Map<number, Example[]>();
  for (const example of examples) {
    if (!bySpeaker.has(example.speaker)) bySpeaker.set(example.speaker, []);
    bySpeaker.get(example.speaker)?.push(example);
  }
  const speakers = createRandom(seed, "hmm", "folds")
    .shuffle(bySpeaker.values())
    .map((own) => ({ own, level: mean(own.map(({ label }) => label)) }))
    .sort((one, other) => one.level - other.level);
  return Array.from({ length: Math.min(count, speakers.length) }, (_, fold) =>
    speakers.filter((_, rank) => rank % count === fold).flatMap(({ own }) => own),
  );
}

function squaredCorrelation(first: readonly number[], second: readonly number[]): number {
  const covariance = (one: readonly number[], other: readonly number[]): number => {
    const [oneMean, otherMean] = [mean(one), mean(other)];
    return mean(one.map((value, index) => (value - oneMean) * (other[index] - otherMean)));
  };
  return covariance(first, second) ** 2 / (covariance(first, first) * covariance(second, second));
}
