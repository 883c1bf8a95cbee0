/** What a spreadsheet would run as a formula. Apostrophes before it count too, so that the guard can be undone. */
const FORMULA = /^'*\s*[=+\-@]/;

/** Puts an apostrophe before text that a spreadsheet would otherwise run. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** A cell without stray spaces, our guard, or the `="007"` by which other programs keep zeros from Excel. */
export function cleanCell(cell: string): string {
  const text = (cell.includes("\u200b") ? cell.replaceAll("\u200b", "") : cell).trim();
  if (text.startsWith("'")) return FORMULA.test(text) ? text.slice(1) : text;
  return text.startsWith('="') ? text.replace(/^="([^"]*)"$/, "$1") : text;
}
