// Plain JavaScript without dependencies, because it runs before anything is installed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "apps/cli/dist");
export const BUILD_ID_FILE = "build-id";

const NOT_SOURCE = /^(\..*|node_modules|dist|generated|test|.*\.md)$/;

/** A digest of all that the command is built from. It tells a stale bundle, and keeps builds apart in the cache. */
export function buildId() {
  const hash = createHash("sha256");
  function add(folder) {
    const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const path = `${folder}/${entry.name}`;
      if (NOT_SOURCE.test(entry.name)) continue;
      if (entry.isDirectory()) add(path);
      else hash.update(path).update(readFileSync(join(ROOT, path)));
    }
  }
  add("packages");
  add("apps");
  return hash.update(readFileSync(join(ROOT, "pnpm-lock.yaml"))).digest("hex");
}

/** Whether the bundle is there and was built from the source as it is now. */
export function isBuilt() {
  const file = join(DIST, BUILD_ID_FILE);
  return existsSync(file) && readFileSync(file, "utf8") === buildId();
}
