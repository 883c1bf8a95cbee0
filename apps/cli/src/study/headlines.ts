import {
  type ExperimentResults,
  formatInterval,
  formatScore,
  MIXED_NOTICE,
  type ModelResults,
  metricHeading,
  type StudyResults,
  SYNTHETIC_NOTICE,
} from "@vq/report";
import { aligned } from "../terminal/columns.ts";
import { printable } from "../terminal/messages.ts";

/** Each experiment's table, for the terminal. */
export function headlines({ experiments, synthetic }: StudyResults): string {
  return [...experiments.map(headline), ...(synthetic ? [`${SYNTHETIC_NOTICE}\n`] : [])].join("\n");
}

function headline({ title, design, mixesSpeakers, notes, metrics, models, answers }: ExperimentResults): string {
  const [first, ...others] = metrics.map(({ name }) => name);
  const columns: [string, (model: ModelResults) => string][] = [
    ["model", ({ name }) => name],
    [metricHeading(first), ({ scores }) => formatScore(first, scores[first].value)],
    ["95 % interval", ({ scores }) => formatInterval(first, scores[first])],
    ...others.map((metric): (typeof columns)[number] => [
      metricHeading(metric),
      ({ scores }) => formatScore(metric, scores[metric].value),
    ]),
    [`frames: ${metricHeading(first)}`, ({ frames }) => (frames ? formatScore(first, frames.scores[first]) : "")],
    [
      `training rows: ${metricHeading(first)}`,
      ({ trainingScores: scores }) => (scores ? formatScore(first, scores[first]) : ""),
    ],
    [metricHeading("coverage"), ({ coverage }) => (coverage ? formatScore("coverage", coverage.value) : "")],
  ];
  const filled = columns.filter(([, cell]) => models.some((model) => cell(model) !== ""));
  const table = aligned([
    filled.map(([heading]) => heading),
    ...models.map((model) => filled.map(([, cell]) => cell(model))),
  ]);
  const lines = (texts: readonly string[]): string => texts.map((text) => `  ${printable(text)}\n`).join("");
  const before = [design, ...(mixesSpeakers ? [MIXED_NOTICE] : []), ...notes];
  return `${printable(title)}\n${lines(before)}\n${table}${answers.length > 0 ? "\n" : ""}${lines(answers.map(({ question, answer }) => `${question} ${answer}`))}`;
}
