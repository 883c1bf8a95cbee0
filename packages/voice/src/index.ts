export type { Analysis, Column, SpanResult } from "./analysis/analysis.ts";
export { type Analyzer, type AnalyzerOptions, createAnalyzer } from "./analysis/analyzer.ts";
export { type Menu, menuOf } from "./analysis/menu.ts";
export type { TimeTable } from "./analysis/time-table.ts";
export { type AnalyzeOptions, analyze, type VoiceAnalysis } from "./analyze.ts";
export type { AudioInput } from "./audio-input.ts";
export { catalog } from "./catalog.ts";
export { type Channels, chooseChannel, streamOf } from "./channel/choose.ts";
export { addStages } from "./plugin-stages.ts";
