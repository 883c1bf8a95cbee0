export { measureTable } from "./measures.ts";
export { type Entry, overview, overviewColumns } from "./overview.ts";
export { type Portrait, portray, recordingSection } from "./recording.ts";
export { analysisReport, MOST_SECTIONS, type ReportParts } from "./report.ts";
export { steerOverview } from "./steer-overview.ts";
export { ANALYSIS_STYLE } from "./style.ts";
export { type Reading, type Subject, samplesOf } from "./subject.ts";
export { timeline } from "./timeline.ts";
export { describeMemberships, sentence } from "./verdict.ts";
