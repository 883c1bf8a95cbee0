import { missingTrack, type Track } from "@vq/core";
import type { Conditions } from "@vq/glottal";
import type { Reading } from "./reading.ts";

/** The port that says how well the voice was recorded. */
export const CONDITIONS = "conditions";

/** Where a fault is worth a warning, and where it changes verdicts. docs/phonation-model.md has the measurements. */
const CLIPPED_SHARE = { noted: 0.08, spoiling: 0.5 };
const SNR_DB = { noted: 28, spoiling: 20 };
/** Close speech falls by 23 dB or more. docs/severity-model.md has the measurements in rooms. */
const FALL_DB = { noted: 22.5, spoilingSeverity: 21, spoiling: 18 };
const H1H2_DB = { noted: -4, spoiling: -8 };
const LOST_FUNDAMENTAL_DB = -30;
/** Even a high, breathy falsetto has a second harmonic nearer than this. */
const PURE_TONE_DB = 50;
/** Some measures are missing below this. Each says so itself, and so do the models that take them. */
const FULL_BAND_HZ = 7000;

/** In seconds. In a shorter recording, most frames' windows reach past its ends. */
const SHORTEST_RECORDING = 0.1;

/** The reason why a recording of this many seconds gets no verdict, and is blamed for whatever else is missing. */
export function tooShort(duration: number): string | undefined {
  return duration < SHORTEST_RECORDING ? `the recording is too short (${duration.toFixed(3)} s)` : undefined;
}

/** What is wrong with a recording, in plain words. */
export interface Faults {
  /** Those that leave the verdicts usable. */
  readonly warnings: readonly string[];
  /** Why the phonation verdict would be wrong, if it would. */
  readonly spoiled?: string;
  /** The same for severity, which minds an echo more. It allows a weak fundamental, as some of the worst voices have. */
  readonly drowned?: string;
}

/** Judges how well a voice was recorded. */
export function faultsOf({ clippedShare, snrDb, fallDb, fundamentalDb, h1h2Db, bandwidthHz }: Conditions): Faults {
  const checks = [
    {
      isNoted: clippedShare > CLIPPED_SHARE.noted,
      spoils: clippedShare > CLIPPED_SHARE.spoiling,
      words: `${Math.round(100 * clippedShare)} % of the voice is clipped, so record with less gain`,
    },
    {
      isNoted: snrDb < SNR_DB.noted,
      spoils: snrDb < SNR_DB.spoiling,
      words: `the voice is only ${Math.round(snrDb)} dB above the noise, so record nearer or somewhere quieter`,
    },
    {
      isNoted: fallDb < FALL_DB.noted,
      spoils: fallDb < FALL_DB.spoiling,
      spoilsSeverity: fallDb < FALL_DB.spoilingSeverity,
      words: "the room echoes, so record nearer to the microphone or in a room with more furnishing",
    },
    {
      isNoted: h1h2Db < H1H2_DB.noted,
      spoils: h1h2Db < H1H2_DB.spoiling || fundamentalDb < LOST_FUNDAMENTAL_DB,
      spoilsSeverity: false,
      words: "the low band with the voice's fundamental is weak or missing, so record without a low cut",
    },
    { isNoted: false, spoils: fundamentalDb > PURE_TONE_DB, words: "this is a pure tone, not a voice" },
    {
      isNoted: bandwidthHz < FULL_BAND_HZ,
      spoils: false,
      words: `the band above ${bandwidthHz / 1000} kHz is missing`,
    },
  ];
  const wordsOf = (found: typeof checks): string[] => found.map(({ words }) => words);
  return {
    warnings: wordsOf(checks.filter(({ isNoted, spoils }) => isNoted && !spoils)),
    spoiled: wordsOf(checks.filter(({ spoils }) => spoils)).join(", and ") || undefined,
    drowned:
      wordsOf(checks.filter(({ spoils, spoilsSeverity }) => spoilsSeverity ?? spoils)).join(", and ") || undefined,
  };
}

/** A reading in which some columns are missing throughout, for a reason. */
export function withholding(reading: Reading, columns: readonly string[], reason: string): Reading {
  const each = <Value>(value: (column: string) => Value, among = columns): Record<string, Value> =>
    Object.fromEntries(among.map((column) => [column, value(column)]));
  const emptied = (column: string): Track => missingTrack(reading.tracks[column].values.length, reason);
  return {
    tracks: {
      ...reading.tracks,
      ...each(
        emptied,
        columns.filter((column) => column in reading.tracks),
      ),
    },
    summarize(span): ReturnType<Reading["summarize"]> {
      const { values, missing } = reading.summarize(span);
      return { values: { ...values, ...each(() => Number.NaN) }, missing: { ...missing, ...each(() => reason) } };
    },
  };
}
