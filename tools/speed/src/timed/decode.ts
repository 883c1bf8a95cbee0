// Decodes a file, and resamples it to 16 kHz. Prints the CPU seconds of each, loading and warming up included.
import { readFileSync } from "node:fs";
import { ANALYSIS_RATE } from "@vq/core";
import { resample } from "@vq/dsp";
import { bytesSource, openAudio, readChannels } from "@vq/io/audio";

const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

const start = cpuSeconds();
const file = await openAudio(bytesSource(readFileSync(process.argv[2])));
const [samples] = await readChannels(file);
const decoded = cpuSeconds();
resample({ samples, rate: file.rate }, ANALYSIS_RATE);
console.log(JSON.stringify({ decode: decoded - start, resample: cpuSeconds() - decoded }));
