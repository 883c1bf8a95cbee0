import type { Shown } from "../engine/exports.ts";
import { attempt, part } from "../page.ts";
import type { Collection } from "./collection.ts";
import { createPane, type Pane } from "./pane.ts";
import { latestOnly } from "./spans.ts";

/** The one or two recordings that are on show. */
export interface Detail {
  /** Offers the recordings that are there now, and shows `id` first if it is given. */
  update(id?: number): Promise<void>;
  /** Takes the panes away, for when their figures no longer hold. */
  clear(): void;
  shown(): Shown[];
}

export function createDetail(root: HTMLElement, collection: Collection): Detail {
  const choosers = ["first", "second"].map((name) => part<HTMLSelectElement>(root, name));
  let panes: Pane[] = [];

  const tabulate = latestOnly(async () => {
    const readings = panes.flatMap(({ reading }) => reading ?? []);
    if (readings.length < panes.length) return;
    part(root, "measures").innerHTML = (await (await collection.engine()).measures(readings)).markup;
  });

  async function showChosen(): Promise<void> {
    const engine = await collection.engine();
    const chosen = choosers.flatMap(({ value }) => collection.recordings.filter(({ id }) => String(id) === value));
    const earlier = panes;
    panes = chosen.map((recording, side) =>
      earlier[side]?.id === recording.id ? earlier[side] : createPane(recording, engine, () => attempt(root, tabulate)),
    );
    if (panes.length === earlier.length && panes.every((pane, side) => pane === earlier[side])) return;
    for (const pane of earlier) if (!panes.includes(pane)) pane.viewer.stop();
    part(root, "measures").replaceChildren();
    part(root, "panes").replaceChildren(...panes.map(({ element }) => element));
    root.hidden = panes.length === 0;
    await tabulate();
  }
  for (const chooser of choosers) chooser.addEventListener("change", () => attempt(root, showChosen));

  return {
    update(id): Promise<void> {
      const analysed = collection.recordings.filter(({ problem }) => problem === undefined);
      const wanted = [String(id ?? choosers[0].value), choosers[1].value];
      for (const [side, chooser] of choosers.entries()) {
        chooser.replaceChildren(...(side === 1 ? [new Option("nothing", "")] : []));
        for (const { id, name } of analysed)
          chooser.add(new Option(name, String(id), false, String(id) === wanted[side]));
      }
      part(root, "choosers").hidden = analysed.length === 0;
      return showChosen();
    },
    clear(): void {
      for (const { viewer } of panes.splice(0)) viewer.stop();
      root.hidden = true;
    },
    shown: () => panes.map(({ id, viewer }) => ({ id, selection: viewer.selection })),
  };
}
