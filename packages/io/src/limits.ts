import { type Place, VqError } from "@vq/core";

/** What vq reads at most. Each is well above what users bring, and a file past one is refused at once. */
export const LIMITS = {
  audio: { channels: 64, hours: 24 },
  table: { megabytes: 256, rows: 2_000_000, columns: 16_384, cells: 30_000_000 },
  textGrid: { megabytes: 256, tiers: 1000, items: 5_000_000 },
} as const;

/** Refuses a table or TextGrid whose size in any of the given respects is past its limit. */
export function requireAtMost<Kind extends "table" | "textGrid">(
  kind: Kind,
  sizes: Partial<Record<keyof (typeof LIMITS)[Kind], number>>,
  place: Place,
): void {
  const limits: Record<string, number> = LIMITS[kind];
  for (const unit in sizes) {
    if ((sizes[unit] ?? 0) <= limits[unit]) continue;
    const limit = `${limits[unit].toLocaleString("en")} ${unit}`;
    throw new VqError(
      "input",
      `the file has over ${limit}, vq's limit. Split it, or remove what is not needed.`,
      place,
    );
  }
}
