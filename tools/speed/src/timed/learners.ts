// vq's side of peers/learners.py, with the same arguments and output, as a program that uses the libraries would do it.
import { readFileSync } from "node:fs";
import { columnOf, selectColumns, type Table } from "@vq/core";
import { fitHmm } from "@vq/hmm";
import { fitSvm, predictClasses } from "@vq/svm";

const [work, file, json] = process.argv.slice(2);
const settings = JSON.parse(json);
const [header, ...lines] = readFileSync(file, "utf8").trimEnd().split("\n");
const columns = header.split(",");
const whole: Table = { columns, rowCount: lines.length, values: new Float64Array(lines.length * columns.length) };
for (const [row, line] of lines.entries()) whole.values.set(line.split(",").map(Number), row * columns.length);
const table = { ...selectColumns(whole, [...columns.keys()].slice(6)), spans: Int32Array.from(columnOf(whole, 2)) };
const targets = { classes: columns.slice(3, 6), memberships: selectColumns(whole, [3, 4, 5]).values };

function logLikelihoods(): number[] {
  const { models } = fitHmm(table, targets, { ...settings, skips: 1, tolerance: 0 });
  return models.map(({ history }) => history[history.length - 1]);
}

const start = process.cpuUsage();
const answer = work === "hmm" ? logLikelihoods() : predictClasses(fitSvm(table, targets, settings), table).memberships;
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ workSeconds: (user + system) / 1e6, answer: Array.from(answer ?? []) }));
