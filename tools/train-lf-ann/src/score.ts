// Prints the table in the README of @vq/lf-ann: the shipped networks' accuracy on pulses that they have not seen.
import { createRandom } from "@vq/core";
import { estimateLf } from "@vq/lf-ann";
import { accuracyOf, withErrors } from "./accuracy.ts";
import { anyShape, makeExamples, typicalShape } from "./examples.ts";

const PULSES_PER_F0 = 40;

console.log("| R / MAE | Shape, pooled | Ra | Rk | Rg | EE |\n|---|---|---|---|---|---|");
for (const [name, shapeOf] of Object.entries({ "Any plausible shape": anyShape, "Typical shapes": typicalShape })) {
  const random = createRandom("scoring pulses", name);
  const examples = makeExamples(random, shapeOf, PULSES_PER_F0);
  for (const errorDb of [0, 1]) {
    const accuracy = accuracyOf(estimateLf(withErrors(examples, errorDb, random)), examples);
    const cells = Object.values(accuracy).map(({ r, mae }) => `${r.toFixed(3)} / ${mae.toFixed(4)}`);
    console.log(`| ${name}${errorDb > 0 ? `, ${errorDb} dB of error` : ""} | ${cells.join(" | ")} |`);
  }
}
