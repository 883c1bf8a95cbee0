import { Help } from "commander";

const NAME_WIDTH = 20;
const WIDEST_LINE = 110;

/** A name with its text beside it, wrapped to the terminal, and any details under the text. */
export function entry(name: string, text: string, details: readonly string[] = []): string {
  const indent = " ".repeat(NAME_WIDTH + 4);
  const width = Math.min(process.stdout.columns || WIDEST_LINE, WIDEST_LINE) - indent.length;
  const wrap = (paragraph: string, margin = ""): string[] =>
    new Help()
      .boxWrap(paragraph, width - 2 * margin.length)
      .split("\n")
      .map((line, at) => margin.repeat(at ? 2 : 1) + line);
  const lines = [...wrap(text), ...details.flatMap((detail) => wrap(detail, "  "))];
  return `  ${name.padEnd(NAME_WIDTH)}  ${lines.join(`\n${indent}`)}\n`;
}
