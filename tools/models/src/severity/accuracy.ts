import { join } from "node:path";
import { createRandom, fitPipeline, mean, predict, resolvePipeline, type Table } from "@vq/core";
import { readManifest } from "@vq/corpora";
import { pearson } from "@vq/stats";
import { catalog, type SpanResult } from "@vq/voice";
import { FEATURES, measureCopies, measureFile } from "./copies.ts";
import { manifest, PVQD, spreadOf } from "./estimates.ts";

const SCALES = [
  "grbas_grade",
  "grbas_roughness",
  "grbas_breathiness",
  "grbas_asthenia",
  "grbas_strain",
  "capev_severity",
];
const FOLDS = 10;
/** What the experiment's search chooses on all of PVQD. */
const ALPHA = 80;

type Result = Pick<SpanResult, "values">;
type Holds = (row: Record<string, string>) => boolean;

/** The first quarter of this order had no part in choosing the features. The card says what it had a part in. */
const speakers = createRandom("severity", "kept back").shuffle([...new Set(manifest.map((row) => row.speaker))].sort());
const isKeptBack: Holds = ({ speaker }) => speakers.indexOf(speaker) < Math.round(speakers.length / 4);
const folds = Array.from(
  { length: FOLDS },
  (_, fold): Holds =>
    (row) =>
      speakers.indexOf(row.speaker) % FOLDS === fold,
);

const GROUPS: Record<string, Holds> = {
  women: ({ sex }) => sex === "F",
  men: ({ sex }) => sex === "M",
  "under 40": ({ age }) => Number(age) < 40,
  "40 to 64": ({ age }) => Number(age) >= 40 && Number(age) < 65,
  "65 and over": ({ age }) => Number(age) >= 65,
  ...Object.fromEntries(
    manifest.map(({ site }) => [`site ${site}`, (row: Record<string, string>) => row.site === site]),
  ),
  "grade under 1": (row) => Number(row.grbas_grade) < 1,
  "grade 1 to 2": (row) => Number(row.grbas_grade) >= 1 && Number(row.grbas_grade) < 2,
  "grade 2 and over": (row) => Number(row.grbas_grade) >= 2,
};

const rowsWhere = (holds: Holds): number[] => [...manifest.keys()].filter((row) => holds(manifest[row]));

function tableOf(results: readonly Result[], rows: readonly number[]): Table {
  const values = Float64Array.from(rows.flatMap((row) => FEATURES.map((name) => results[row].values[name])));
  return { columns: FEATURES, rowCount: rows.length, values };
}

/** Scores each test side with models that were fitted on the other speakers' whole recordings. */
function estimatesOf(whole: readonly Result[], tested: readonly Result[], sides: readonly Holds[]): Float64Array[] {
  return SCALES.map((scale) => {
    const options = {
      range: [0, scale === "capev_severity" ? 100 : 3],
      steady: true,
      groups: ["speech_", "vowel_"],
      alpha: ALPHA,
    };
    const steps = resolvePipeline(catalog, [{ use: "scale-ridge", with: options }]);
    const estimates = new Float64Array(manifest.length).fill(Number.NaN);
    for (const isTested of sides) {
      const [train, test] = [rowsWhere((row) => !isTested(row)), rowsWhere(isTested)];
      const targets = { classes: [], scores: Float64Array.from(train, (row) => Number(manifest[row][scale])) };
      const { scores = [] } = predict(
        fitPipeline(steps, { table: tableOf(whole, train), targets, seed: 1 }),
        tableOf(tested, test),
      );
      for (const [at, row] of test.entries()) estimates[row] = scores[at];
    }
    return estimates;
  });
}

/** The intervals' widths, and the choice to withhold, are those of the shipped models. */
function report(what: string, results: readonly Result[], estimates: readonly Float64Array[], holds: Holds): void {
  const rows = rowsWhere(holds).filter((row) => Number.isFinite(results[row].values.grbas_grade));
  const cells = SCALES.map((scale, index) => {
    const truth = Float64Array.from(rows, (row) => Number(manifest[row][scale]));
    const found = Float64Array.from(rows, (row) => estimates[index][row]);
    const errors = found.map((value, at) => value - truth[at]);
    const covered = rows.map((row, at) => {
      const [low, middle, high] = ["_low", "", "_high"].map((end) => results[row].values[scale + end]);
      return Number(Math.abs(errors[at]) <= Math.max(high - middle, middle - low));
    });
    const figures = [
      pearson(found, truth),
      Math.sqrt(mean(errors.map((error) => error ** 2))),
      mean(errors),
      mean(covered),
    ];
    return figures.map((figure, at) => figure.toFixed(at === 0 ? 3 : 2)).join(" ");
  });
  console.log([`${what} (${rows.length} of ${rowsWhere(holds).length})`, ...cells].join(" | "));
}

/** The same folds, on copies through random rooms and microphones. */
async function checkRooms(whole: readonly Result[], grades: Float64Array): Promise<void> {
  const copies = await measureCopies("room");
  const results = whole.map((result, row) => ({ values: copies.get(row) ?? result.values }));
  const estimates = estimatesOf(whole, results, folds);
  report("random rooms", results, estimates, (row) => copies.has(manifest.indexOf(row)));
  console.log(`Grade moved: ${spreadOf([...copies.keys()].map((row) => Math.abs(estimates[0][row] - grades[row])))}`);
}

/** Scores by group, on the quarter that was kept back, and on one task alone, as an interval that segments.csv gives. */
export async function checkAccuracy(): Promise<void> {
  const segments = await readManifest(join(PVQD, "segments.csv"));
  const [whole, vowel, sentences, sentence]: Result[][] = [[], [], [], []];
  for (const { file } of manifest) {
    const analysis = await measureFile(file);
    const part = (holds: (task: string) => boolean): Result => {
      const spans = segments.filter((segment) => file.endsWith(segment.file) && holds(segment.task));
      const start = Math.min(...spans.map((span) => Number(span.start)));
      return analysis.summarize({ start, end: Math.max(...spans.map((span) => Number(span.end))) });
    };
    whole.push({ values: analysis.values });
    vowel.push(part((task) => task === "a"));
    sentences.push(part((task) => task !== "a" && task !== "i"));
    sentence.push(part((task) => task === "away"));
  }

  console.log(`r, RMSE, bias and coverage of ${SCALES.join(" | ")}`);
  report("kept back", whole, estimatesOf(whole, whole, [isKeptBack]), isKeptBack);
  for (const [what, results] of Object.entries({ whole, vowel, sentences, sentence })) {
    report(what, results, estimatesOf(whole, results, folds), () => true);
  }
  const estimates = estimatesOf(whole, whole, folds);
  for (const [what, holds] of Object.entries(GROUPS)) report(what, whole, estimates, holds);
  await checkRooms(whole, estimates[0]);
  const unpitched = [...whole.keys()].filter((row) => whole[row].values.speech_unpitched_mean > 0.5);
  console.log(`Grade where most speech has no pitch: ${spreadOf(unpitched.map((row) => estimates[0][row]))}`);
  console.log(`The lowest of those: ${Math.min(...unpitched.map((row) => estimates[0][row])).toFixed(2)}`);
}
