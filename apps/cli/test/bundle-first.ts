import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** Builds the command for these tests alone, so that they never run stale code and a build elsewhere cannot upset them. */
export default function bundleFirst({ provide }) {
  // Here it still finds the root's dependencies.
  const folder = mkdtempSync(join(PACKAGE, "node_modules", ".bundle-"));
  execFileSync(process.execPath, [join(PACKAGE, "scripts", "bundle.js"), folder, "--no-studio"], { stdio: "inherit" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  provide("program", join(folder, "vq.js"));
  return () => rmSync(folder, { recursive: true, force: true });
}
