import { framesIn, mean, type Span, type Track } from "@vq/core";

/** The summary of a measure that decides for itself which frames count, whatever the `f0` stage calls voiced. */
export function meanOfFrames({ values }: Track, span: Span): number {
  return mean(values.subarray(...framesIn(span)));
}
