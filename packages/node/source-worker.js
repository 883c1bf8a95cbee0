// The workers' entry point when this package runs from its TypeScript source, as in tests and tools.
import { register } from "tsx/esm/api";

register();
export default (await import("./src/pool/worker.ts")).default;
