import { didYouMean, VqError } from "@vq/core";

/** The four streams of Wester (1998), section 2.2.2. */
const PAPER_STREAMS = [
  ["hnr1", "hnr2", "hnr3", "hnr4"],
  ["slope_low", "slope_mid", "slope_high"],
  ["ln_f0"],
  ["level"],
];

/** The paper's streams, as far as the table has their columns, and one more for all other columns. */
export function defaultStreams(columns: readonly string[]): string[][] {
  const known = PAPER_STREAMS.map((stream) => stream.filter((name) => columns.includes(name)));
  const others = columns.filter((name) => !known.flat().includes(name));
  return [...known, others].filter((stream) => stream.length > 0);
}

/** Where each stream's columns are in the table. */
export function locateStreams(streams: readonly (readonly string[])[], columns: readonly string[]): number[][] {
  const fail = (message: string): VqError => new VqError("config", message, { path: ["with", "streams"] });
  const names = streams.flat();
  for (const [index, name] of names.entries()) {
    if (!columns.includes(name)) {
      const hint = didYouMean(name, columns) || ` The features are ${columns.join(", ")}.`;
      throw fail(`a stream names "${name}", which is not among the features.${hint}`);
    }
    if (names.indexOf(name) < index) throw fail(`the streams name "${name}" twice. Keep it in one of them.`);
  }
  return streams.map((stream) => stream.map((name) => columns.indexOf(name)));
}
