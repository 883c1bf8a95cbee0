import type { Catalog, Measure, Model } from "@vq/core";
import type { BuiltInModel } from "../built-in-models.ts";
import type { Column } from "./analysis.ts";
import { menuOf, orderFrom, PHONATION, QUALITY } from "./menu.ts";
import { type Naming, nameColumns } from "./naming.ts";

/** The columns of an analysis, and where each comes from. */
export interface Layout {
  readonly columns: readonly Column[];
  /** The port of each column that a stage measures, and of those that a verdict is drawn from. */
  readonly ports: ReadonlyMap<string, string>;
  /** A column for each output of the user's model. */
  readonly modelColumns: readonly string[];
  /** The built-in models that are asked for. */
  readonly builtIn: readonly BuiltInModel[];
  /** The columns of each set. */
  readonly sets: Catalog["sets"];
  /** The column of a built-in measure. */
  columnOf(name: string): string;
}

/** Lays out the columns of the user's model, and then those of the measures. */
export function columnsOf(
  catalog: Catalog,
  models: readonly BuiltInModel[],
  { measures, model }: { readonly measures?: readonly string[]; readonly model?: Model },
): Layout {
  const menu = menuOf(catalog, models);
  const asked = orderFrom(menu, measures);
  const outputs = models.map((builtIn) => Object.keys(builtIn.outputs));
  const naming = model && nameColumns(model, menu, outputs);
  const columnOf = (name: string): string => naming?.displaced.get(name) ?? name;
  const qualities = asked.includes(QUALITY) ? catalog.sets[PHONATION] : [];
  const isMeasured = (name: string): boolean => name !== QUALITY && !outputs.some((names) => names.includes(name));

  const builtInColumns = asked.map((name): Column => {
    const { description, unit, auxiliary } = menu.measures.get(name) as Measure;
    const framewise = name === QUALITY || (isMeasured(name) && !auxiliary);
    const column = { name: columnOf(name), description, unit, framewise };
    return name === QUALITY ? { ...column, classes: new Map(qualities.map((one) => [one, columnOf(one)])) } : column;
  });
  return {
    columns: [...(model && naming ? columnsOfModel(model, naming) : []), ...builtInColumns],
    ports: new Map([...qualities, ...asked.filter(isMeasured)].map((name) => [columnOf(name), name])),
    modelColumns: naming?.outputs ?? [],
    builtIn: models.filter((_, index) => outputs[index].some((name) => asked.includes(name))),
    sets: Object.fromEntries(
      Object.entries(menu.sets).map(([set, names]) => [
        naming?.displaced.has(names[0]) ? `builtin_${set}` : set,
        names.map(columnOf),
      ]),
    ),
    columnOf,
  };
}

function columnsOfModel({ name, kind, examples, outputs }: Model, naming: Naming): Column[] {
  const column = (column: string, what: string): Column => ({
    name: column,
    description: `${what}, by the model "${name}".`,
    unit: "",
    framewise: examples === "frames",
  });
  if (kind === "score")
    return naming.outputs.map((output, index) => column(output, `The estimate of ${outputs[index]}`));
  const classes = new Map(outputs.map((output, index) => [output, naming.outputs[index]]));
  return [
    { ...column(naming.verdict, "The class with the largest membership"), classes },
    ...Array.from(classes, ([label, output]) => column(output, `The membership in ${label}`)),
  ];
}
