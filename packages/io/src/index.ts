export * from "./audio/index.ts";
export { nameKey } from "./names.ts";
export * from "./table/index.ts";
export { decodeText } from "./text.ts";
export * from "./textgrid/index.ts";
