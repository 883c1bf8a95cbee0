import { ANALYSIS_RATE, defineStage, port, type Series, type Signal } from "@vq/core";
import * as z from "zod";

/** What Praat's analyses take from the whole recording. */
export interface Extent {
  /** In seconds. Praat centres its frames in the recording, so their times depend on it. */
  readonly duration: number;
  /** The farthest that a sample lies from the mean. */
  readonly peak: number;
}

const RUNS_PER_SECOND = 10;
const VALUES_PER_RUN = 4;

/** The lowest and highest sample, the sum and the count in each tenth of a second of the recording. */
function sampleRanges({ samples, rate, offset = 0 }: Signal): Series {
  const runLength = Math.round(rate / RUNS_PER_SECOND);
  const first = (runLength - (Math.round(offset * rate) % runLength)) % runLength;
  const times = new Float64Array(Math.max(0, Math.ceil((samples.length - first) / runLength)));
  const values = new Float32Array(VALUES_PER_RUN * times.length);
  for (let run = 0; run < times.length; run++) {
    const start = first + run * runLength;
    const end = Math.min(start + runLength, samples.length);
    let lowest = samples[start];
    let highest = lowest;
    let sum = 0;
    for (let index = start; index < end; index++) {
      const sample = samples[index];
      if (sample < lowest) lowest = sample;
      if (sample > highest) highest = sample;
      sum += sample;
    }
    times[run] = (start + 0.5) / rate;
    values.set([lowest, highest, sum, end - start], VALUES_PER_RUN * run);
  }
  return { times, values };
}

/** Adds up {@link sampleRanges}. */
function extentOfRanges({ values }: Series, rate: number): Extent {
  let [lowest, highest, sum, count] = [values[0], values[1], 0, 0];
  for (let at = 0; at < values.length; at += VALUES_PER_RUN) {
    lowest = Math.min(lowest, values[at]);
    highest = Math.max(highest, values[at + 1]);
    sum += values[at + 2];
    count += values[at + 3];
  }
  return { duration: count / rate, peak: count > 0 ? Math.max(highest - sum / count, sum / count - lowest) : 0 };
}

/** The extent of a signal that is a whole recording. */
export function extentOf(signal: Signal): Extent {
  return extentOfRanges(sampleRanges(signal), signal.rate);
}

export const sampleRangesStage = defineStage({
  name: "sample-ranges",
  version: 1,
  description: "Notes the range of the samples in each tenth of a second, from which the recording's extent is found.",
  options: z.strictObject({}),
  needs: { audio: port.signal() },
  gives: { sample_ranges: port.events<Series>() },
  context: { before: 0, after: 1 / RUNS_PER_SECOND },
  run: ({ audio }) => ({ sample_ranges: sampleRanges(audio) }),
});

export const extentStage = defineStage({
  name: "extent",
  version: 1,
  description: "Finds the recording's length and its highest peak, which Praat's pitch and pulses depend on.",
  options: z.strictObject({}),
  needs: { sample_ranges: port.events<Series>() },
  gives: { extent: port.value<Extent>() },
  context: "recording",
  run: ({ sample_ranges }) => ({ extent: extentOfRanges(sample_ranges, ANALYSIS_RATE) }),
});
