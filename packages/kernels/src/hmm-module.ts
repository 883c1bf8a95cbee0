import { wasm } from "./generated/hmm.ts";
import { sharedWorkspace, type Workspace } from "./workspace.ts";

/** The functions of assembly/hmm, which documents their arguments. */
type HmmExports = Record<
  "addLogDensity" | "backward" | "forward" | "weightedMoments",
  (...addressesAndCounts: number[]) => number
>;

export const hmmWorkspace: () => Workspace<HmmExports> = sharedWorkspace(wasm);
