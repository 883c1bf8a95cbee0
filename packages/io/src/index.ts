export * from "./audio/index.ts";
export * from "./table/index.ts";
export * from "./textgrid/index.ts";
