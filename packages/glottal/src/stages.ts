import type { AnyStage } from "@vq/core";
import { harmonicsStage } from "./harmonics.ts";

/** This package's stages. Of two that give the same port, the first is the default. */
export const stages: readonly AnyStage[] = [harmonicsStage];
