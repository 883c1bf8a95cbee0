import { join } from "node:path";
import { quantile, type Signal } from "@vq/core";
import { dataFolder, readManifest } from "@vq/corpora";
import { analyze, type VoiceAnalysis } from "@vq/voice";

export const DATA: string = dataFolder(process.argv[2]);
export const PVQD: string = join(DATA, "pvqd");
export const manifest: Record<string, string>[] = await readManifest(join(PVQD, "manifest.csv"));

/** The shipped models' estimates, and the features behind them. */
export function estimate(audio: Signal): Promise<VoiceAnalysis> {
  return analyze(audio, { measures: ["severity", "severity-features"] });
}

/** How many values there are, and their median, 90th percentile and largest. */
export function spreadOf(values: readonly number[]): string {
  const [middle, high, largest] = [0.5, 0.9, 1].map((share) => quantile(values, share).toFixed(3));
  return `${values.filter(Number.isFinite).length} of ${values.length}; median ${middle}, 90 % ${high}, largest ${largest}`;
}
