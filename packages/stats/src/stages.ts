import type { AnyStage } from "@vq/core";
import { zscore } from "./zscore.ts";

/** This package's stages. */
export const stages: readonly AnyStage[] = [zscore];
