// Loaded before the command, to say at its end how much memory all its threads held at most.
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => console.error(`\npeak bytes ${1024 * process.resourceUsage().maxRSS}`));
