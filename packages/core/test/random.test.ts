import { expect, test } from "vitest";
import { createRandom, mean } from "../src/index.ts";

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

test("a seed gives the same stream again, and each list of parts another", () => {
  const start = (seed) => {
    const random = createRandom(...seed);
    return times(3, () => random.uniform()).join();
  };
  const seeds = [[], [1], ["1"], [1, 2], [12], [2, 1], ["a", "b"], ["ab"]];
  expect(seeds.map(start)).toEqual(seeds.map(start));
  expect(new Set(seeds.map(start)).size).toBe(seeds.length);
});

test("the first draws of neighbouring seeds are uniform and unrelated", () => {
  const firsts = times(4000, (seed) => createRandom(seed).uniform(-1, 1));
  expect(mean(firsts)).toBeCloseTo(0, 1);
  expect(mean(firsts.map((value) => value ** 2))).toBeCloseTo(1 / 3, 1);
  expect(mean(firsts.slice(1).map((value, seed) => 3 * value * firsts[seed]))).toBeCloseTo(0, 1);
});

test("normal draws have the mean, deviation and tails asked for", () => {
  const random = createRandom("normal");
  const scores = times(20_000, () => (random.normal(5, 2) - 5) / 2);
  expect([1, 2].map((power) => mean(scores.map((score) => score ** power)))).toEqual([
    expect.closeTo(0, 1),
    expect.closeTo(1, 1),
  ]);
  expect(mean(scores.map((score) => Number(Math.abs(score) > 1.96)))).toBeCloseTo(0.05, 2);
});

test("every order and every pick is equally likely, and the items stay as they were", () => {
  const random = createRandom("shuffle");
  const items = Object.freeze(["a", "b", "c"]);
  const shares = (draws) =>
    Array.from(new Set(draws), (kind) => mean(draws.map((draw) => Number(draw === kind))) * new Set(draws).size);
  expect(shares(times(30_000, () => random.shuffle(items).join()))).toEqual(Array(6).fill(expect.closeTo(1, 1)));
  expect(shares(times(30_000, () => random.pick(items)))).toEqual(Array(3).fill(expect.closeTo(1, 1)));
});
