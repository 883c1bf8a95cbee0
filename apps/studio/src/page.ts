import { describeError, isVqError } from "@vq/core";
import { sentence } from "@vq/report/analysis";

/** One of the studio's three views. */
export interface View {
  /** Takes files that were dropped on the page. */
  take?(files: File[]): void;
  /** Called when another view is shown. */
  leave(): void;
}

/** An element that the page is known to have. A bare word stands for `data-is`. */
export function part<Kind extends Element = HTMLElement>(root: ParentNode, name: string): Kind {
  const element = root.querySelector<Kind>(`[data-is="${name.replaceAll('"', "")}"]`) ?? root.querySelector<Kind>(name);
  if (!element) throw new Error(`the page has no ${name}`);
  return element;
}

/** The button that has this `data-do`. */
export function button(root: ParentNode, action: string): HTMLButtonElement {
  return part(root, `[data-do=${action}]`);
}

/** Shows a sentence in the message line of the view that holds `within`, or clears the line. */
export function say(within: Element, message?: string): void {
  const line = part(within.closest("main > div") ?? document, "message");
  line.textContent = message ?? "";
  line.hidden = !message;
}

/** What went wrong, as a sentence. */
export function explain(error: unknown): string {
  if (isVqError(error) && error.place?.file) return describeError(error);
  return sentence(error instanceof Error && error.message ? error.message : String(error));
}

/** Does something, and tells the user if it fails. */
export async function attempt(within: Element, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    say(within, explain(error));
  }
}

/** Connects each button to the action that its `data-do` names. */
export function connect(root: Element, actions: Record<string, () => unknown>): void {
  for (const [name, action] of Object.entries(actions)) {
    button(root, name).addEventListener("click", () => attempt(root, action));
  }
}

/** Hands over the files that are chosen in an input, even the same ones twice. */
export function onFiles(input: HTMLInputElement, take: (files: File[]) => unknown): void {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) attempt(input, () => take(files));
  });
}

/** Saves a file to the user's downloads. */
export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** "1 recording", "2 recordings". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
