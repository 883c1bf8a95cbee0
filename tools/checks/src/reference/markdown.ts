/** A name as code. */
export const code = (name: string): string => `\`${name}\``;

/** Names as code, with commas between them. */
export const codeList = (names: readonly string[]): string => names.map(code).join(", ");

/** A Markdown table. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}
