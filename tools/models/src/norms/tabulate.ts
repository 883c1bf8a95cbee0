// Tabulates each measure among PVQD's speakers who were rated normal, for the analysis report to compare with.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { quantile } from "@vq/core";
import { dataFolder, readManifest, readSignal } from "@vq/corpora";
import { analyze, catalog, menuOf } from "@vq/voice";

const TABLE = new URL("../../../../packages/report/src/analysis/norms.json", import.meta.url);
const SHARES = [0.1, 0.25, 0.5, 0.75, 0.9];
/** A mean GRBAS grade below this rounds to 0, normal. */
const NORMAL_GRADE = 0.5;
/** Women and men are tabulated apart when the measure puts this share of mixed pairs in the same order. */
const SEX_MATTERS = 0.75;

const folder = join(dataFolder(process.argv[2]), "pvqd");
const normal = (await readManifest(join(folder, "manifest.csv"))).filter(
  ({ grbas_grade }) => grbas_grade !== "" && Number(grbas_grade) < NORMAL_GRADE,
);
const speakers = [...new Map(normal.map((row) => [row.speaker, row])).values()];

// The models' outputs are left out: they have scales of their own, and were fitted on these speakers.
const menu = menuOf(catalog);
const rated = [...(menu.sets.phonation ?? []), ...(menu.sets.severity ?? [])];
const measures = [...menu.measures].flatMap(([name, { description, auxiliary }]) =>
  auxiliary || rated.includes(name) || /follows the recording's gain/.test(description) ? [] : name,
);

const voices: { sex: string; values: Readonly<Record<string, number>> }[] = [];
for (const { file, sex } of speakers) {
  voices.push({ sex, values: (await analyze(await readSignal(join(folder, file)), { measures })).values });
}

const valuesOf = (name: string, sex: string): number[] =>
  voices.flatMap((voice) => (voice.sex === sex && Number.isFinite(voice.values[name]) ? voice.values[name] : []));
const quantilesOf = (values: number[]): number[] =>
  SHARES.map((share) => Number(quantile(values, share).toPrecision(3)));

const rows = measures.flatMap((name) => {
  const [women, men] = [valuesOf(name, "F"), valuesOf(name, "M")];
  if (women.length + men.length < 0.8 * voices.length) return [];
  const higher = women.reduce((sum, woman) => sum + men.filter((man) => woman > man).length, 0);
  const lower = women.reduce((sum, woman) => sum + men.filter((man) => woman < man).length, 0);
  const differs = Math.max(higher, lower) >= SEX_MATTERS * women.length * men.length;
  return [
    [name, differs ? { women: quantilesOf(women), men: quantilesOf(men) } : { all: quantilesOf([...women, ...men]) }],
  ];
});

const count = (sex: string): number => voices.filter((voice) => voice.sex === sex).length;
const table = {
  credit: "Walden (2022), Perceptual Voice Qualities Database, doi:10.17632/9dz247gnyb.4, CC BY 4.0",
  speakers: { women: count("F"), men: count("M") },
  measures: Object.fromEntries(rows),
};
writeFileSync(TABLE, JSON.stringify(table));
console.log(`Tabulated ${rows.length} measures of ${voices.length} speakers.`);
