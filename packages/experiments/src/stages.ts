import type { AnyStage } from "@vq/core";
import { crossValidation } from "./validation/cross-validate.ts";

/** This package's stages. */
export const stages: readonly AnyStage[] = [crossValidation()];
