import { isRecording } from "../dropped.ts";
import type { RemoteEngine } from "../engine/start.ts";
import { attempt, connect, counted, explain, onFiles, part, say } from "../page.ts";
import { type ListeningTest, planSitting } from "./listening-test.ts";
import { storeTest } from "./store.ts";

/** A file's path below the chosen folder, as a manifest in that folder would give it. */
const nameOf = (file: File): string => file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name;

/** The form that starts a test. Gives the function that chooses its recordings. */
export function createSetup(
  root: HTMLElement,
  engine: () => Promise<RemoteEngine>,
  onStarted: () => void,
): (files: File[]) => Promise<void> {
  const form = part<HTMLFormElement>(root, "form");
  let chosen: File[] = [];

  async function choose(files: File[]): Promise<void> {
    const worker = await engine();
    const usable = new Map<string, File>();
    const faults: string[] = [];
    for (const file of files) {
      try {
        if (usable.has(nameOf(file))) throw new Error("another file has the same name. Choose their folder instead");
        await worker.probe(file);
        usable.set(nameOf(file), file);
      } catch (error) {
        faults.push(`${nameOf(file)}: ${explain(error)}`);
      }
    }
    chosen = [...usable.values()];
    part(root, "chosen").textContent = counted(chosen.length, "recording");
    say(
      root,
      faults.length > 0 ? `${counted(faults.length, "file")} left out. ${faults.slice(0, 3).join(" ")}` : undefined,
    );
  }

  async function start(): Promise<void> {
    if (chosen.length === 0) throw new Error("choose the recordings first");
    const fields = new FormData(form);
    const test: ListeningTest = {
      version: 1,
      seed: crypto.getRandomValues(new Uint32Array(2)).join(),
      scale: fields.get("scale") as ListeningTest["scale"],
      repeats: Number(fields.get("repeats")),
      names: chosen.map(nameOf),
      sittings: [],
    };
    test.sittings.push(planSitting(test, String(fields.get("rater")).trim()));
    await storeTest(test, chosen);
    [chosen, part(root, "chosen").textContent] = [[], "or drop files here"];
    say(root);
    onStarted();
  }

  onFiles(part(root, "files"), choose);
  onFiles(part(root, "folder"), (files) => choose(files.filter(isRecording)));
  connect(root, { files: () => part(root, "files").click(), folder: () => part(root, "folder").click() });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(root, start);
  });
  return choose;
}
