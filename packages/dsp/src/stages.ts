import type { AnyStage } from "@vq/core";
import { bandPowersStage, bandwidthStage } from "./bandwidth.ts";
import { resampleStage } from "./resample.ts";

/** This package's stages. Of two that give the same port, the first is the default. */
export const stages: readonly AnyStage[] = [resampleStage, bandPowersStage, bandwidthStage];
