import { measuresOf } from "@vq/core";
import { checkStage } from "@vq/core/conformance";
import { expect, test } from "vitest";
import { catalog } from "../src/index.ts";

test.each(catalog.stages.map((stage) => [stage.name, stage]))("%s conforms", async (_, stage) => {
  expect(await checkStage(stage, { catalog })).toEqual([]);
});

test("no two stages share a name", () => {
  expect(new Set(catalog.stages.map(({ name }) => name)).size).toBe(catalog.stages.length);
});

test("a stage gives every measure of every set", () => {
  const measures = measuresOf(catalog);
  expect(
    Object.values(catalog.sets)
      .flat()
      .filter((name) => !measures.has(name)),
  ).toEqual([]);
});
