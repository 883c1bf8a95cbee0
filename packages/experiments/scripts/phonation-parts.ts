// Scores the headline model of pvqd-phonation on parts of the corpus. Arguments: the run's --out and --data folders.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean, predictionsOf } from "@vq/core";
import { errorRate, similarities } from "@vq/fuzzy-metrics";
import { numberColumn, readTable, type Sheet, textColumn } from "@vq/io";

const classes = ["breathy", "modal", "tense"];
const read = (file: string): Promise<Sheet> => readTable(readFileSync(file), { file });
const predictions = await read(join(process.argv[2], "predictions.csv"));
const manifest = await read(join(process.argv[3], "manifest.csv"));

const [predicted, rated] = [predictions, manifest].map((sheet) => {
  const columns = classes.map((name) => numberColumn(sheet, name));
  return sheet.rows.map((_, row) => columns.map((column) => column[row]));
});
const [experiments, models, speakers] = ["experiment", "model", "speaker"].map((name) => textColumn(predictions, name));
const cases = Array.from(numberColumn(predictions, "row"), (row, line) => ({
  row,
  speaker: speakers[line],
  truth: rated[row - 1],
  guess: predicted[line],
})).filter((_, line) => experiments[line] === "speakers" && models[line] === "f2svm");

// These speakers had no part in choosing the study's features, kernel and grid.
const digestOf = (speaker: string): string => createHash("sha256").update(`1 ${speaker}`).digest("hex");
const digests = [...new Set(speakers)].map(digestOf).sort();
const quarter = new Set(digests.slice(0, Math.floor(digests.length / 4)));

const parts: Record<string, (one: (typeof cases)[number]) => boolean> = {
  "the quarter kept aside": ({ speaker }) => quarter.has(digestOf(speaker)),
  "the other speakers": ({ speaker }) => !quarter.has(digestOf(speaker)),
  "top class has over two thirds": ({ truth }) => Math.max(...truth) > 0.67,
  "top class has up to two thirds": ({ truth }) => Math.max(...truth) <= 0.67,
};
for (const [name, belongs] of Object.entries(parts)) {
  const own = cases.filter(belongs);
  const targets = { classes, memberships: Float64Array.from(own.flatMap(({ truth }) => truth)) };
  const guesses = predictionsOf(classes, Float64Array.from(own.flatMap(({ guess }) => guess)));
  const [error, d1] = [100 * errorRate(targets, guesses), 1 - mean(similarities(targets, guesses))];
  const count = new Set(own.map(({ row }) => row)).size;
  console.log(`${name}: ${count} recordings, error ${error.toFixed(1)} %, D1 ${d1.toFixed(3)}`);
}
