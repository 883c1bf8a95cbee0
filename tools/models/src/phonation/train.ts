// Trains the phonation model and writes it into @vq/voice. Then scores the recipe on speakers that it has not heard.
import { writeFile } from "node:fs/promises";
import { serializeModel } from "@vq/core";
import { dataFolder } from "@vq/corpora";
import { fitPhonationModel } from "./fit.ts";
import { realExamples, syntheticExamples } from "./material.ts";
import { scoreLeftOut, scoreSynthetic } from "./score.ts";

const MODEL = new URL("../../../../packages/voice/src/phonation/phonation.model.json", import.meta.url);

const examples = [...(await realExamples(dataFolder(process.argv[2]))), ...(await syntheticExamples())];
const model = fitPhonationModel(examples);
await writeFile(MODEL, serializeModel(model));
scoreLeftOut(examples);
await scoreSynthetic(model);
