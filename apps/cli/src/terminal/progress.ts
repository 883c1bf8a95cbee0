/** Work that is over sooner needs no bar. */
const FIRST_DRAW_MS = 300;
const REDRAW_MS = 100;
/** A log, such as a cluster job's, gets a line this often in place of the bar. */
const LOG_EVERY_MS = 30_000;
const BAR_WIDTH = 24;

/** A progress bar on standard error. */
export interface Progress {
  /** `share` runs from 0 to 1. */
  update(share: number, note?: string): void;
  /** Takes the bar off the line, before something else is printed. The next update draws it again. */
  clear(): void;
}

/** Starts the clock from which the time left is estimated. */
export function startProgress(): Progress {
  const { stderr } = process;
  const startedAt = performance.now();
  let dueAt = startedAt + (stderr.isTTY ? FIRST_DRAW_MS : LOG_EVERY_MS);
  let shown = false;

  return {
    update(share, note = ""): void {
      const now = performance.now();
      if (now < dueAt) return;
      dueAt = now + (stderr.isTTY ? REDRAW_MS : LOG_EVERY_MS);
      const left = share > 0 ? `${clock(((now - startedAt) * (1 - share)) / share)} left` : "";
      const text = [`${Math.floor(100 * share)}%`.padStart(4), note, left].filter((part) => part !== "").join("  ");
      const bar = "█".repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, "░");
      stderr.write(stderr.isTTY ? `\r${`${bar} ${text}`.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${text}\n`);
      shown = stderr.isTTY;
    },
    clear(): void {
      if (!shown) return;
      stderr.write("\r\x1b[K");
      [shown, dueAt] = [false, 0];
    },
  };
}

function clock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
