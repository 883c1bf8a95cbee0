import { wasm } from "./generated/signal.ts";
import { sharedWorkspace, type Workspace } from "./workspace.ts";

/** The functions of assembly/signal, which documents their arguments. */
type SignalExports = Record<
  | "autocorrelate"
  | "correlate"
  | "exponentialColumn"
  | "goertzel"
  | "gram"
  | "moments"
  | "polyphase"
  | "realFft"
  | "similarity",
  (...addressesAndCounts: number[]) => void
>;

export const signalWorkspace: () => Workspace<SignalExports> = sharedWorkspace(wasm);
