/** A function that a pool can run on any thread. Its input and output must survive `structuredClone`. */
export interface Task<Input, Output> {
  readonly name: string;
  /** The module that defines it, which a worker imports. */
  readonly moduleUrl: string;
  run(input: Input): Output | Promise<Output>;
}

/** Workers find a task here by name, and not among its module's exports, which a bundler may rename. */
const defined = new Map<string, Task<never, unknown>>();

/**
 * Makes a function runnable in a pool. Call it at the top level of a module that does nothing else when imported:
 * `const foldTask = defineTask(import.meta.url, "fold", (job: FoldJob) => …)`.
 */
export function defineTask<Input, Output>(
  moduleUrl: string,
  name: string,
  run: (input: Input) => Output | Promise<Output>,
): Task<Input, Output> {
  const task = { name, moduleUrl, run };
  defined.set(`${moduleUrl} ${name}`, task);
  return task;
}

/** In a worker: imports a task's module, and returns the task. */
export async function importTask(moduleUrl: string, name: string): Promise<Task<never, unknown>> {
  const key = `${moduleUrl} ${name}`;
  if (!defined.has(key)) await import(/* @vite-ignore */ moduleUrl);
  const task = defined.get(key);
  if (!task) throw new Error(`${moduleUrl} does not define the task "${name}" at its top level`);
  return task;
}
