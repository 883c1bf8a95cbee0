import { createRandom, type Random, type Targets, VqError } from "@vq/core";
import { indices } from "../grouping.ts";
import { deal, strataOf } from "./deal.ts";

/** Which items train and which test. Repeats and folds count from 1. */
export interface Split {
  readonly repeat: number;
  readonly fold: number;
  /** The value of the column that is left out. */
  readonly leftOut?: string;
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/** The items to split. An owner, which is a speaker unless they are mixed, is never on both sides. */
export interface Owned {
  readonly owners: Int32Array;
  readonly targets: Targets;
}

/** Stratified folds. An error's path is the key `folds`. */
export function foldSplits({ owners, targets }: Owned, folds: number, random: Random): Split[] {
  const count = new Set(owners).size;
  if (count < folds) {
    const mend =
      count > 1
        ? `Use at most ${count}, or leaveOut: speaker.`
        : "Test on a second corpus, or write mixSpeakers: true.";
    throw new VqError("config", `${folds} folds need as many speakers, and there are only ${count}. ${mend}`, {
      path: ["folds"],
    });
  }
  const parts = deal({ owners, strata: strataOf(targets) }, new Array(folds).fill(1 / folds), random);
  return Array.from({ length: folds }, (_, part) => ({ ...splitAt(parts, part), repeat: 1, fold: part + 1 }));
}

/** One stratified split that tests on about `share` of the items. */
export function holdoutSplit({ owners, targets }: Owned, share: number, random: Random): Split[] {
  if (new Set(owners).size < 2) {
    throw new VqError("config", "there is only one speaker, so none can be held out.", { path: ["holdout"] });
  }
  const parts = deal({ owners, strata: strataOf(targets) }, [share, 1 - share], random);
  return [{ ...splitAt(parts, 0), repeat: 1, fold: 1 }];
}

/** A split for each of `names`, which tests the items of that group. Their owners' other items are on neither side. */
export function leaveOutSplits(owners: Int32Array, groups: readonly string[], names: readonly string[]): Split[] {
  return names.map((leftOut, index) => {
    const test = indices(groups.length).filter((item) => groups[item] === leftOut);
    const tested = new Set(test.map((item) => owners[item]));
    const train = indices(groups.length).filter((item) => !tested.has(owners[item]));
    if (train.length > 0) return { repeat: 1, fold: index + 1, leftOut, train, test };
    const message = `without "${leftOut}" and everyone who speaks in it, nothing is left to train on. Leave out another column.`;
    throw new VqError("config", message, { path: ["leaveOut"] });
  });
}

/** Draws splits again for each repeat. */
export function repeated(
  draw: (random: Random) => Split[],
  { seed, repeats }: { seed: number; repeats: number },
): Split[] {
  return Array.from({ length: repeats }, (_, index) =>
    draw(createRandom(seed, "splits", index)).map((split) => ({ ...split, repeat: index + 1 })),
  ).flat();
}

function splitAt(parts: Int32Array, part: number): Pick<Split, "train" | "test"> {
  const items = indices(parts.length);
  return { train: items.filter((item) => parts[item] !== part), test: items.filter((item) => parts[item] === part) };
}
