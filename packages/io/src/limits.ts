/** What vq reads at most. Each is well above what users bring, and a file past one is refused before it is decoded. */
export const LIMITS = {
  audio: { channels: 64, hours: 24 },
  table: { megabytes: 256, rows: 2_000_000, columns: 16_384, cells: 30_000_000 },
  textGrid: { megabytes: 256, tiers: 1000, items: 5_000_000 },
} as const;
