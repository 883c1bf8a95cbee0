import { type Catalog, encode, FRAME_RATE, type StageUse, VOICING } from "@vq/core";
import type { Path } from "./config/document.ts";
import type { Experiment, ModelPlan } from "./config/experiments.ts";
import { type Corpus, readCorpus } from "./corpus/corpus.ts";
import { groupsIn } from "./corpus/groups.ts";
import type { Sheets } from "./corpus/sheets.ts";
import { onTrainedClasses, requireLearnable } from "./corpus/target-checks.ts";
import { checkExtraction, featuresOf } from "./measuring/features.ts";
import type { Recipe } from "./measuring/measure-file.ts";
import { type Design, designOf } from "./validation/design.ts";
import { metricsFor } from "./validation/metrics.ts";
import type { LabelledPart } from "./validation/parts.ts";
import type { Search } from "./validation/search.ts";

/** A corpus, and what to measure in it. */
export interface Side {
  readonly corpus: Corpus;
  readonly recipe: Recipe;
}

/** An experiment whose training side has been read and checked. */
export interface Trainable {
  readonly experiment: Experiment;
  readonly train: Side;
  readonly metrics: { readonly reported: readonly string[]; readonly tuned: string };
}

/** An experiment that has been checked against all its data, with no recording measured yet. */
export interface Prepared extends Trainable {
  readonly test: Side;
  readonly design: Design;
  /** Each test item's group, by column. */
  readonly groups: Readonly<Record<string, readonly string[]>>;
}

/** Reads an experiment's corpus, and checks its features and metrics. */
export async function prepareTraining(catalog: Catalog, sheets: Sheets, experiment: Experiment): Promise<Trainable> {
  const { settings, fault } = experiment;
  const corpus = await readCorpus(sheets, { ...settings, fault });
  requireLearnable(corpus.targets, fault);
  if (settings.interval !== undefined && !corpus.targets.scores) {
    throw fault(["interval"], "only a score can have a prediction interval.");
  }
  const features = featuresOf(catalog, experiment, corpus);
  const { examples, extraction: stages, frames } = settings;
  const recipe = recipeOf(experiment, corpus, { features, examples, stages, step: frames.step });
  return { experiment, train: { corpus, recipe }, metrics: metricsFor(catalog, experiment, corpus.targets) };
}

/** Does so for both sides of each experiment, and makes the splits. */
export async function prepare(
  catalog: Catalog,
  sheets: Sheets,
  experiments: readonly Experiment[],
): Promise<Prepared[]> {
  const all: Prepared[] = [];
  for (const experiment of experiments) {
    const trainable = await prepareTraining(catalog, sheets, experiment);
    const test = await testSideOf(catalog, sheets, trainable);
    const design = designOf(experiment, trainable.train.corpus, test.corpus);
    all.push({ ...trainable, test, design, groups: groupsIn(test.corpus.sheet, experiment) });
  }
  const recipes = all
    .flatMap(({ train, test }) => [train, test])
    .filter(({ corpus }) => corpus.hasAudio)
    .map(({ recipe }) => recipe);
  return all.map((prepared) => {
    // Experiments with the same stages extract all their measures at once, and share the cache's entries.
    const [train, test] = [prepared.train, prepared.test].map((side): Side => {
      if (!side.corpus.hasAudio) return side;
      const { stages = [] } = side.recipe.request;
      const alike = recipes.filter(({ request }) => encode(request.stages) === encode(stages));
      const request = { stages, wanted: [...new Set(alike.flatMap(({ request }) => request.wanted))] };
      checkExtraction(catalog, prepared.experiment, request);
      return { ...side, recipe: { ...side.recipe, request } };
    });
    return { ...prepared, train, test };
  });
}

/** How an experiment chooses a model's options on some training items. */
export function searchOf({ experiment, metrics }: Trainable, { candidates }: ModelPlan, train: LabelledPart): Search {
  const { tuning, validation, interval } = experiment.settings;
  const { mixSpeakers } = validation;
  return {
    train,
    candidates,
    seed: experiment.seed,
    folds: tuning.folds,
    metric: metrics.tuned,
    mixSpeakers,
    interval,
  };
}

async function testSideOf(catalog: Catalog, sheets: Sheets, { experiment, train }: Trainable): Promise<Side> {
  const { settings, fault } = experiment;
  const { validation, test = {}, extraction } = settings;
  let { corpus } = train;
  if (validation.corpus) {
    const { target = settings.target, subset } = test;
    if (target.ratings?.listeners)
      throw fault(["test"], "listeners are combined in one corpus. Give the second a target of its own, under test.");
    const homeOf = ([key]: Path): Path =>
      key === "corpus" ? ["validation"] : Object.hasOwn(test, key) ? ["test"] : [];
    const inTest: typeof fault = (path, message) => fault([...homeOf(path), ...path], message);
    const { classes } = corpus.targets;
    corpus = await readCorpus(sheets, {
      corpus: validation.corpus,
      target,
      subset,
      fault: inTest,
      ...(classes.length > 0 && { classes }),
    });
    corpus = { ...corpus, targets: onTrainedClasses(corpus.targets, train.corpus.targets, inTest) };
    if (featuresOf(catalog, experiment, corpus).join() !== train.recipe.features.join()) {
      throw fault(["features"], "the features must mean the same measures or columns in both corpora.");
    }
  }
  const { features } = train.recipe;
  const stages = [...extraction, ...(test.extraction ?? [])];
  return {
    corpus,
    recipe: recipeOf(experiment, corpus, { features, examples: test.examples ?? settings.examples, stages, step: 0 }),
  };
}

function recipeOf(
  { settings, fault }: Experiment,
  { hasAudio }: Corpus,
  {
    features,
    examples,
    stages,
    step,
  }: { features: readonly string[]; examples: string; stages: readonly StageUse[]; step: number },
): Recipe {
  const areFrames = examples === "frames";
  if (!hasAudio && (areFrames || stages.length > 0)) {
    throw fault(
      [areFrames ? "examples" : "extraction"],
      `a table has no audio, so ${areFrames ? "frames need" : "extraction needs"} a manifest.`,
    );
  }
  const stretch = settings.stretch?.seconds;
  if (!hasAudio && stretch !== undefined)
    throw fault(["stretch"], "a table has no audio, so a stretch needs a manifest.");
  const frames = { context: settings.frames.context, stride: Math.max(1, Math.round(step * FRAME_RATE)) };
  return {
    request: { wanted: [...new Set([VOICING, ...features])], stages },
    features,
    stretch,
    ...(areFrames && { frames }),
  };
}
