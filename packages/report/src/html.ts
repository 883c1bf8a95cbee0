/** Markup that is safe to put in a page as it is. Only {@link html} and {@link trusted} make it. */
export interface Html {
  readonly markup: string;
}

/** What can stand in a template. Text and numbers are escaped, and `undefined` and `false` leave nothing. */
export type Content = Html | string | number | undefined | false | readonly Content[];

/** A template in which everything that is put in stays text, unless it is itself {@link Html}. Quote attributes. */
export function html(strings: TemplateStringsArray, ...contents: Content[]): Html {
  return trusted(strings.reduce((markup, piece, index) => markup + markupOf(contents[index - 1]) + piece));
}

/** Takes markup as it is. Never give it a user's text. */
export function trusted(markup: string): Html {
  return { markup };
}

function markupOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (typeof content === "object") return "markup" in content ? content.markup : content.map(markupOf).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
