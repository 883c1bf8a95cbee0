import { type AnyStage, type Catalog, isLearner } from "@vq/core";
import * as z from "zod";
import { studyFile } from "./schema.ts";

type Schema = z.core.JSONSchema.BaseSchema;

const TO_JSON = { io: "input", target: "draft-7", unrepresentable: "any" } as const;

/** A JSON Schema of the YAML, with the catalog's stages and their options, from which editors offer completion. */
export function studyJsonSchema({ stages }: Catalog): Schema {
  const schema = z.toJSONSchema(studyFile, TO_JSON);
  const extractor = stageSchema(stages.filter(({ context }) => context !== undefined));
  const learner = stageSchema(stages.filter(isLearner));
  return { ...schema, title: "A vq study", definitions: { extractor, learner } };
}

function stageSchema(stages: readonly AnyStage[]): Schema {
  const withOptions = stages.map((stage): Schema => {
    const { $schema, required, ...options } = z.toJSONSchema(stage.options, TO_JSON);
    const lists = Object.entries(options.properties ?? {}).map(([name, items]) => [name, { type: "array", items }]);
    const search: Schema = { ...options, properties: Object.fromEntries(lists) };
    const use = { const: stage.name, description: stage.description };
    const properties = { use, with: options, ...(isLearner(stage) && { search }) };
    return { type: "object", properties, required: ["use"], additionalProperties: false };
  });
  const names = stages.map(({ name, description }) => ({ const: name, description }));
  // Any other name may be a plug-in's.
  const other: Schema = { type: "string", not: { enum: stages.map(({ name }) => name) } };
  return {
    anyOf: [...names, ...withOptions, other, { type: "object", properties: { use: other }, required: ["use"] }],
  };
}
