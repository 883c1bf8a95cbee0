import { type AnyStage, isLearner, isMetric } from "@vq/core";
import * as z from "zod";
import { code, codeList, table } from "./markdown.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const KINDS: Record<string, (stage: AnyStage) => boolean> = {
  "Stages that measure a recording": ({ context }) => context !== undefined,
  "Stages that learn": isLearner,
  "Stages that score predictions": isMetric,
  "Other stages": (stage) => stage.context === undefined && !isLearner(stage) && !isMetric(stage),
};

/** The reference's paragraphs on stages and their options. */
export function describeStages(stages: readonly AnyStage[]): string[] {
  return Object.entries(KINDS).flatMap(([title, isOfKind]) => [
    `## ${title}`,
    ...stages.filter(isOfKind).flatMap(describeStage),
  ]);
}

function describeStage(stage: AnyStage): string[] {
  const { properties = {}, required = [] } = z.toJSONSchema(stage.options, { io: "input", unrepresentable: "any" });
  const rows = Object.entries(properties as Record<string, Schema>).map(([name, schema]) => {
    const without = required.includes(name) ? "required" : "";
    const fallback = schema.default === undefined ? without : code(JSON.stringify(schema.default));
    return [code(name), fallback, valuesOf(schema), schema.description ?? ""];
  });
  return [
    `### ${stage.name}`,
    `${stage.description} ${portsOf(stage)} Version ${stage.version}.`,
    ...(rows.length > 0 ? [table(["Option", "Default", "Values", "Meaning"], rows)] : []),
  ];
}

function portsOf(stage: AnyStage): string {
  if (isMetric(stage)) return `Better is ${stage.better}.`;
  const gives = Object.keys(stage.gives).filter((name) => !stage.gives[name].measure?.auxiliary);
  const inputCount = Object.keys(stage.gives).length - gives.length;
  const given = [codeList(gives), inputCount > 0 && `${inputCount} inputs of a model`].filter(Boolean).join(" and ");
  return isLearner(stage) ? `Gives ${given}.` : `Needs ${codeList(Object.keys(stage.needs))}. Gives ${given}.`;
}

function valuesOf(schema: Schema): string {
  const { anyOf, type = "any", minimum, exclusiveMinimum, maximum, exclusiveMaximum } = schema;
  if (anyOf) return anyOf.map(valuesOf).join(" or ");
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return codeList(choices.map(String));
  const bounds = Object.entries({ "≥": minimum, ">": exclusiveMinimum, "≤": maximum, "<": exclusiveMaximum })
    // zod bounds every integer by the largest safe one.
    .filter(([, bound]) => typeof bound === "number" && Math.abs(bound) < Number.MAX_SAFE_INTEGER)
    .map(([sign, bound]) => `${sign} ${bound}`);
  return `${type} ${bounds.join(", ")}`.trim();
}
