import type { Column } from "@vq/voice";
import { type Content, html } from "../html.ts";
import { percent } from "./panel.ts";
import type { Reading } from "./subject.ts";
import { sentence } from "./verdict.ts";

/** Each estimate's name in the clinic, and the top of its scale. */
const SCALES: Record<string, readonly [label: string, top: number]> = {
  grbas_grade: ["Grade", 3],
  grbas_roughness: ["Roughness", 3],
  grbas_breathiness: ["Breathiness", 3],
  grbas_asthenia: ["Asthenia", 3],
  grbas_strain: ["Strain", 3],
  capev_severity: ["CAPE-V", 100],
};

/** Whether {@link severityFigure} shows this column. */
export const isSeverity = (name: string): boolean => Object.hasOwn(SCALES, name.replace(/_(low|high)$/, ""));

/** The estimates of clinicians' ratings, each on its scale and with its interval. */
export function severityFigure({ result }: Reading, columns: readonly Column[]): Content {
  const names = columns.map(({ name }) => name).filter((name) => Object.hasOwn(SCALES, name));
  if (names.length === 0 || (result.voiced === 0 && Number.isNaN(result.values[names[0]]))) return false;
  const rows = names.flatMap((name) => {
    const [label, top] = SCALES[name];
    const [value, low, high] = ["", "_low", "_high"].map((ending) => result.values[name + ending]);
    if (!Number.isFinite(value)) return [];
    const shown = (rating: number): string => rating.toFixed(top > 10 ? 0 : 1);
    const place = (rating: number): number => Math.max(0, Math.min(1, rating / top));
    const hasInterval = Number.isFinite(low + high);
    return html`<tr><th class="text" scope="row">${label} <span class="unit">0–${top}</span></th>
<td class="scale"><div class="gauge" aria-hidden="true">${hasInterval && html`<i class="narrow" style="left:${percent(place(low))};width:${percent(place(high) - place(low))}"></i>`}<i class="mark side-0" style="left:${percent(place(value))}"></i></div></td>
<td><b>${shown(value)}</b></td><td class="faint">${hasInterval && `${shown(low)} to ${shown(high)}`}</td></tr>`;
  });
  const reason = result.missing[names[0]] ?? "it could not be estimated";
  return html`<figure class="severity"><h3>Severity</h3>${
    rows.length === 0
      ? html`<p>No estimate. ${sentence(reason)}</p>`
      : html`<table>${rows}</table><figcaption>How clinicians would be expected to rate this voice on GRBAS and on CAPE-V's overall severity, where 0 is normal. The bar is the 90 % interval for their mean rating. It is not a diagnosis.</figcaption>`
  }</figure>`;
}
