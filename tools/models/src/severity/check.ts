// Measures what docs/severity-model.md states beyond `vq run pvqd-severity`. Name some of the checks to run only those.
import { checkAccuracy } from "./accuracy.ts";
import { checkHealthy, checkRobustness } from "./robustness.ts";

const asked = process.argv.slice(3);
const checks = { accuracy: checkAccuracy, robustness: checkRobustness, healthy: checkHealthy };
for (const [name, check] of Object.entries(checks)) if (asked.length === 0 || asked.includes(name)) await check();
