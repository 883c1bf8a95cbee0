import { proxy } from "comlink";
import { sourceOf } from "../audio/decode.ts";
import type { Item } from "../engine/library.ts";
import { engineOnDemand } from "../engine/start.ts";
import { attempt, explain, part, say } from "../page.ts";

/** Where a recording came from. One that was made here exists nowhere else until it is saved. */
export type Origin = "opened" | "recorded" | "synthetic";

/** A recording in the studio. It has a duration once it is analysed. */
export interface Recording extends Item {
  readonly file: File;
  readonly origin: Origin;
  readonly duration?: number;
}

/** The open recordings, which are analysed one after another. */
export class Collection {
  readonly engine = engineOnDemand();
  readonly #root: HTMLElement;
  readonly #onChange: (fresh?: Recording) => void;
  #recordings: Recording[] = [];
  #work: Promise<void> = Promise.resolve();
  #count = 0;
  #isCancelled = false;

  /** `onChange` gets the first of each batch as soon as it is analysed, and nothing when the batch is done. */
  constructor(root: HTMLElement, onChange: (fresh?: Recording) => void) {
    this.#root = root;
    this.#onChange = onChange;
  }

  get recordings(): readonly Recording[] {
    return this.#recordings;
  }

  add(files: readonly File[], origin: Origin): void {
    const added = files.map((file) => ({ id: ++this.#count, name: file.name, file, origin }));
    this.#queue(() => this.#analyse(added));
  }

  /** Applies a model, or none, to every recording. `onLoaded` gets its name, unless it is refused. */
  useModel(file: File | undefined, onLoaded: (name?: string) => void): void {
    this.#queue(async () => {
      const name = await (await this.engine()).useModel(file).catch((error) => {
        throw new Error(`${file?.name}: ${error.message}`);
      });
      const again = this.#recordings.splice(0);
      onLoaded(name);
      await this.#analyse(again);
    });
  }

  async cancel(): Promise<void> {
    this.#isCancelled = true;
    await (await this.engine()).cancel();
  }

  #queue(job: () => Promise<void>): void {
    this.#work = this.#work.then(() => attempt(this.#root, job));
  }

  async #analyse(batch: readonly Recording[]): Promise<void> {
    const engine = await this.engine();
    const task = part(this.#root, "task");
    const bar = part<HTMLProgressElement>(task, "progress");
    const failures: string[] = [];
    [task.hidden, this.#isCancelled] = [false, false];
    for (const [done, { id, name, file, origin }] of batch.entries()) {
      part(task, "span").textContent = `Analysing ${batch.length > 1 ? `${done + 1} of ${batch.length}` : name}`;
      const show = (share: number): void => {
        bar.value = (done + share) / batch.length;
      };
      show(0);
      try {
        if (this.#isCancelled) throw new Error("the analysis was cancelled");
        const duration = await engine.analyse({ id, name }, await sourceOf(file, engine), proxy(show));
        this.#recordings.push({ id, name, file, origin, duration });
        if (done === failures.length) this.#onChange(this.#recordings.at(-1));
      } catch (error) {
        // What was recorded here stays listed, so that it is not lost unseen.
        if (this.#isCancelled && origin === "opened") continue;
        this.#recordings.push({ id, name, file, origin, problem: (error as Error).message });
        failures.push(`${name}: ${explain(error)}`);
      }
    }
    task.hidden = true;
    const more =
      failures.length > 1 ? ` ${failures.length - 1} more could not be analysed; the overview says why.` : "";
    if (failures.length > 0) say(this.#root, failures[0] + more);
    this.#onChange();
  }
}
