// Calls analyze on each WAV file named. Prints the CPU seconds of the calls, and of each stage within them.
import { readFileSync } from "node:fs";
import { bytesSource, openAudio, readChannels } from "@vq/io/audio";
import { analyze, catalog } from "@vq/voice";

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const stages: Record<string, number> = {};
for (const stage of catalog.stages.filter(({ context }) => context !== undefined)) {
  const { name, run } = stage;
  stage.run = (input, options) => {
    const start = cpuSeconds();
    const output = run(input, options);
    stages[name] = (stages[name] ?? 0) + cpuSeconds() - start;
    return output;
  };
}

let total = 0;
for (const path of process.argv.slice(2)) {
  const file = await openAudio(bytesSource(readFileSync(path)));
  const [samples] = await readChannels(file);
  const start = cpuSeconds();
  await analyze({ samples, rate: file.rate });
  total += cpuSeconds() - start;
}
console.log(JSON.stringify({ total, stages }));
