// Fits the six severity models on all of PVQD, and writes them into @vq/voice.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encode, type Model } from "@vq/core";
import { dataFolder } from "@vq/corpora";
import { trainModel } from "@vq/experiments";
import { useFreshCache } from "./fresh-cache.ts";

const MODELS = new URL("../../../../packages/voice/src/severity/models/", import.meta.url);
const data = join(dataFolder(process.argv[2]), "pvqd");

useFreshCache();
for (const scale of ["grade", "roughness", "breathiness", "asthenia", "strain", "severity"]) {
  const { model, hasUnreadable } = await trainModel("pvqd-severity", { data, experiments: [scale] });
  if (hasUnreadable) throw new Error("some recordings could not be read. `vq run pvqd-severity` names them.");
  // A built-in model takes the stages of its own release, so that it shares one extraction with all other measures.
  const measuredWith = Object.fromEntries(model.extraction.map(({ use, version }) => [use, version]));
  const shipped: Model = { ...model, extraction: [], about: { ...model.about, measuredWith } };
  await writeFile(new URL(`${scale}.model.json`, MODELS), `${encode(shipped)}\n`);
  console.log(model.outputs[0], JSON.stringify([model.about.rows, model.about.chosen, model.about.interval]));
}
