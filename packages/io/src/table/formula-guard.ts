/** What a spreadsheet would run as a formula. Apostrophes before it count too, so that the guard can be undone. */
const FORMULA = /^'*\s*[=+\-@]/;

/** Puts an apostrophe before text that a spreadsheet would otherwise run. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
