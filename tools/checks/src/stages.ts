import { type CallExpression, Node, SyntaxKind } from "ts-morph";
import type { CodeFile } from "./code.ts";
import { isShipped } from "./workspace.ts";

const DEFINERS = ["defineStage", "defineLearner", "defineMetric"];

/** Stages that are defined but not among the registered names, and registered ones whose definition is not found. */
export function checkStages(code: readonly CodeFile[], registered: readonly string[]): string[] {
  const source = code.filter(({ member, isSource }) => isSource && isShipped(member));
  const defined = callsTo(makersIn(source), source).flatMap(({ path, call }) =>
    namesIn(call).map((name) => ({ path, name })),
  );
  const names = defined.map(({ name }) => name);
  return [
    ...defined.flatMap(({ path, name }, index) => {
      if (names.indexOf(name) < index) return [`${path}: a second stage is called "${name}".`];
      return registered.includes(name) ? [] : [`${path}: "${name}" is not registered. Add it to src/stages.ts.`];
    }),
    ...registered
      .filter((name) => !names.includes(name))
      .map((name) => `"${name}" is registered, but no call of ${DEFINERS.join(", ")} spells out its name.`),
  ];
}

/** The definers, and the functions that call one with a name that they are given, such as `pitchStage`. */
function makersIn(source: readonly CodeFile[]): string[] {
  const wrappers = callsTo(DEFINERS, source)
    .filter(({ call }) => namesIn(call).length === 0)
    .flatMap(({ call }) => call.getFirstAncestorByKind(SyntaxKind.FunctionDeclaration)?.getName() ?? []);
  return [...DEFINERS, ...wrappers];
}

function callsTo(functions: readonly string[], source: readonly CodeFile[]): { path: string; call: CallExpression }[] {
  return source
    .filter(({ syntax }) => functions.some((name) => syntax.getFullText().includes(name)))
    .flatMap(({ path, syntax }) =>
      syntax
        .getDescendantsOfKind(SyntaxKind.CallExpression)
        .filter((call) => functions.includes(call.getExpression().getText()))
        .map((call) => ({ path, call })),
    );
}

function namesIn(call: CallExpression): string[] {
  return call
    .getArguments()
    .filter(Node.isObjectLiteralExpression)
    .map((fields) => fields.getProperty("name")?.getFirstChildByKind(SyntaxKind.StringLiteral))
    .flatMap((literal) => literal?.getLiteralText() ?? []);
}
