import { type AnyStage, didYouMean, type Extraction, type ExtractOptions, extract, VqError } from "@vq/core";
import type { Analysis } from "./analysis/analysis.ts";
import { type AnalyzerOptions, createAnalyzer } from "./analysis/analyzer.ts";
import { type AudioInput, channelsOf } from "./audio-input.ts";
import { catalog } from "./catalog.ts";
import { chooseChannel, streamOf } from "./channel/choose.ts";
import { addStages } from "./plugin-stages.ts";

/** The options of {@link analyze}. */
export interface AnalyzeOptions extends AnalyzerOptions {
  /** Your own stages. Their measures become columns; name one in `stages` to use it in place of a built-in one. */
  readonly plugins?: readonly AnyStage[];
  /** Which channel to analyse, from 1. Default: the one that holds the voice. */
  readonly channel?: number;
  /** Called after each minute of audio, with the share of the work that is done. It is awaited. */
  readonly onProgress?: (share: number) => unknown;
}

/** What {@link analyze} gives. */
export interface VoiceAnalysis extends Analysis {
  /** The channel that was analysed, from 1. */
  readonly channel: number;
}

const isListOf =
  (holds: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.every(holds);
const isText = (value: unknown): boolean => typeof value === "string";

/** For each option: an example, and whether a value is of its kind. The analyser checks the values themselves. */
const OPTIONS: Record<keyof AnalyzeOptions, [example: string, holds: (value: unknown) => boolean]> = {
  measures: ['a list of names, such as ["phonation", "naq"]', isListOf(isText)],
  f0Range: [
    "two frequencies in Hz, such as [75, 600]",
    (range) => isListOf(Number.isFinite)(range) && Object(range).length === 2,
  ],
  stages: [
    'a list such as [{ use: "rapt", with: { floorHz: 75 } }]',
    isListOf((use) => isText(use) || isText(Object(use).use)),
  ],
  model: ["a model from parseModel(text)", (model) => Object(model).format === "vq-model"],
  keep: ['a list of ports, such as ["source"]', isListOf(isText)],
  plugins: ["a list of stages", Array.isArray],
  channel: ["a whole number from 1", Number.isInteger],
  onProgress: ["a function", (value) => typeof value === "function"],
};

/**
 * Tells what a voice sounds like. Silence, noise or too short a clip is no error: it gets a `problem` and no `quality`.
 *
 * @example
 * const { quality, values } = await analyze({ samples, rate: 44_100 });
 */
export async function analyze(audio: AudioInput, options: AnalyzeOptions = {}): Promise<VoiceAnalysis> {
  const channels = channelsOf(audio);
  checkOptions(options);
  const analyzer = await createAnalyzer(options, addStages(catalog, options.plugins ?? []));
  const channel = await chooseChannel(channels, options.channel);
  const extractions: Extraction[] = [];
  for (const [done, plan] of analyzer.plans.entries()) {
    const onProgress: ExtractOptions["onProgress"] = ({ seconds, pass, passCount }) => {
      const ofPlan = (pass + Math.min(1, seconds / (channels.duration ?? Infinity))) / passCount;
      return options.onProgress?.((done + ofPlan) / analyzer.plans.length);
    };
    extractions.push(await extract(plan, streamOf(channels, channel), { onProgress }));
  }
  await options.onProgress?.(1);
  const analysis = analyzer.interpret(extractions);
  return { ...analysis, channel, warnings: [...analyzer.warnings, ...analysis.warnings] };
}

function checkOptions(options: AnalyzeOptions): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new VqError("config", 'the second argument of analyze holds options, such as { measures: ["f0"] }.');
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(OPTIONS, name)) {
      const hint = didYouMean(name, Object.keys(OPTIONS)) || ` Its options are ${Object.keys(OPTIONS).join(", ")}.`;
      throw new VqError("config", `analyze has no option "${name}".${hint}`);
    }
    const [example, holds] = OPTIONS[name as keyof AnalyzeOptions];
    if (value !== undefined && !holds(value)) throw new VqError("config", `the option "${name}" must be ${example}.`);
  }
}
