export { type Content, type Html, html, trusted } from "./html.ts";
export { figure, folded, page, type TableOptions, table } from "./page.ts";
export type * from "./study/results.ts";
export {
  describeDifference,
  formatInterval,
  formatNumber,
  formatScore,
  MIXED_NOTICE,
  metricHeading,
  SYNTHETIC_NOTICE,
} from "./study/wording.ts";
export { COLORS, FONT, INK, SHAPES, STYLE } from "./theme.ts";
export { membershipTriangle, type TrianglePoint, trianglePosition } from "./triangle.ts";
