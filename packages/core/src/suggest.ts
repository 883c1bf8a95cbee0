import { distance } from "fastest-levenshtein";

/** ` Did you mean "f2svm"?` for the nearest candidate, to append to a message. Empty when none is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  let nearest: string | undefined;
  let limit = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < limit) [nearest, limit] = [candidate, edits];
  }
  return nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
}

/** {@link didYouMean}, or else all of a few candidates. */
export function didYouMeanOrList(word: string, candidates: readonly string[]): string {
  return didYouMean(word, candidates) || ` There are ${candidates.join(", ")}.`;
}
