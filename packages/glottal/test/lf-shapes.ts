import fc from "fast-check";
import { isPlausible, LF_RANGES } from "../src/index.ts";

export const between = (low, high) =>
  fc.integer({ min: 0, max: 1000 }).map((step) => low + ((high - low) * step) / 1000);

export const plausibleShapes = () =>
  fc
    .record({ ra: between(...LF_RANGES.ra), rk: between(...LF_RANGES.rk), rg: between(...LF_RANGES.rg) })
    .filter(isPlausible);
