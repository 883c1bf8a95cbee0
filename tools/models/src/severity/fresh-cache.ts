import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The usual cache may hold what a stage gave before its source was edited. `VQ_CACHE_DIR` names one to trust. */
export function useFreshCache(): void {
  if (process.env.VQ_CACHE_DIR) return;
  const cache = mkdtempSync(join(tmpdir(), "vq-severity-"));
  process.env.VQ_CACHE_DIR = cache;
  process.on("exit", () => rmSync(cache, { recursive: true }));
}
