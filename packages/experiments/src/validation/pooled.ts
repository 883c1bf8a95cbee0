import { defineTask, loadCatalog, type Plugin } from "@vq/node";
import type { Lab } from "../lab.ts";
import { type Fit, fitAndPredict } from "./fit.ts";
import { type Choice, choose, runTrial, type Search, type Trial, trialsOf } from "./search.ts";

type WithPlugins<Job> = Job & { readonly plugins: readonly Plugin[] };

const trialTask = defineTask(import.meta.url, "trial", async (trial: WithPlugins<Trial>) =>
  runTrial(await loadCatalog(trial.plugins), trial),
);

export const fitTask = defineTask(import.meta.url, "fit", async (fit: WithPlugins<Fit>) =>
  fitAndPredict(await loadCatalog(fit.plugins), fit),
);

/** Runs a search with an inner fold to each worker. */
export async function searchInPool({ catalog, plugins, pool }: Lab, search: Search): Promise<Choice> {
  const tried = trialsOf(search).map(async (trial) => ({
    trial,
    predictions: await pool.run(trialTask, { ...trial, plugins }),
  }));
  return choose(catalog, search, await Promise.all(tried));
}
