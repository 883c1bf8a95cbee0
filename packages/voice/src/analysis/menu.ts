import { type AnyStage, type Catalog, expandMeasures, type Measure, measuresOf, port } from "@vq/core";
import { type BuiltInModel, builtInModels } from "../built-in-models.ts";

/** The set whose measures are the built-in memberships, and the text column that names the largest of them. */
export const PHONATION = "phonation";
export const QUALITY = "quality";

/** All that an analysis can be asked for. */
export interface Menu {
  /** In the order of the columns: set by set, and then the rest. */
  readonly measures: ReadonlyMap<string, Measure>;
  readonly sets: Catalog["sets"];
}

/** A catalog's measures and sets, with `quality` and the outputs of the built-in models. */
export function menuOf(catalog: Catalog, models: readonly BuiltInModel[] = builtInModels): Menu {
  const known = measuresOf(catalog);
  const sets: Record<string, readonly string[]> = {};
  if (Object.hasOwn(catalog.sets, PHONATION)) {
    sets[PHONATION] = [QUALITY, ...catalog.sets[PHONATION]];
    known.set(QUALITY, { description: "The voice quality with the largest membership.", unit: "" });
  }
  for (const { set, outputs } of models) {
    sets[set] = [...(sets[set] ?? []), ...Object.keys(outputs)];
    for (const [name, measure] of Object.entries(outputs)) known.set(name, measure);
  }
  for (const [set, names] of Object.entries(catalog.sets)) sets[set] ??= names.filter((name) => known.has(name));

  const order = [...Object.values(sets).flat(), ...known.keys()];
  return { sets, measures: new Map(order.map((name) => [name, known.get(name) as Measure])) };
}

/** The measures that the names of measures and sets stand for. No names, or `all`, stand for all that are not auxiliary. */
export function orderFrom({ measures, sets }: Menu, names: readonly string[] | undefined): string[] {
  const all = [...measures.keys()].filter((name) => !measures.get(name)?.auxiliary);
  if (!names) return all;
  const known = [...measures.keys(), ...Object.keys(sets), "all"];
  // Papers write F0, NAQ and CPPS.
  const spelled = (name: string): string =>
    known.includes(name) ? name : (known.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
  const gives = Object.fromEntries(Array.from(measures, ([name, measure]) => [name, port.measure(measure)]));
  return expandMeasures(
    { stages: [{ gives } as AnyStage], sets: { ...sets, ...(!measures.has("all") && { all }) } },
    names.map(spelled),
  );
}
