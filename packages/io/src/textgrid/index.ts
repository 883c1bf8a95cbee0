export { LIMITS } from "../limits.ts";
export { readTextGrid } from "./read.ts";
export {
  findTier,
  type Interval,
  type IntervalTier,
  type Point,
  type PointTier,
  type TextGrid,
  type Tier,
} from "./text-grid.ts";
export { writeTextGrid } from "./write.ts";
