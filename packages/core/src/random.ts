import fnv1a from "@sindresorhus/fnv1a";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A seeded stream of random numbers. */
export interface Random {
  /** From `low` (0) up to but not including `high` (1). */
  uniform(low?: number, high?: number): number;
  /** Gaussian, by default with mean 0 and deviation 1. */
  normal(mean?: number, deviation?: number): number;
  /** A whole number from 0 to `count` − 1. */
  index(count: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: Iterable<Item>): Item[];
}

/** The generator's first draws still resemble its seed, so they are thrown away. */
const WARM_UP_DRAWS = 8;

/** Each distinct list of seed parts, such as `(seed, "folds", repeat)`, gives an independent stream. */
export function createRandom(...seed: readonly (number | string)[]): Random {
  const generator = xoroshiro128plus(Number(fnv1a(JSON.stringify(seed), { size: 32 })) | 0);
  const uniform = (low = 0, high = 1): number => low + (high - low) * uniformFloat64(generator);
  const index = (count: number): number => Math.floor(uniform(0, count));
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) uniform();

  return {
    uniform,
    index,
    normal: (mean = 0, deviation = 1) =>
      mean + deviation * Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(uniform(0, 2 * Math.PI)),
    pick: (items) => items[index(items.length)],
    shuffle<Item>(items: Iterable<Item>): Item[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = index(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
      }
      return shuffled;
    },
  };
}
