export { activate, scaleBySlope } from "./activation";
export { multiply, transpose } from "./matrix";
