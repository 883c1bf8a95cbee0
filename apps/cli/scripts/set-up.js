import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isBuilt, ROOT } from "./build-id.js";

/** Installs the workspace and builds the command, unless that is done. All that it prints goes to standard error. */
export function setUp() {
  if (existsSync(join(ROOT, "node_modules")) && isBuilt()) return;
  console.error("Setting vq up…");
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  // npm hands its own flags down, and with --global or --prefix npx would work in the wrong place.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location)$/i.test(name)),
  );
  // pnpm installs by itself before it runs a script. On Windows, only a shell finds npx.
  const { status } = spawnSync(`npx --yes ${packageManager} run bundle`, {
    cwd: ROOT,
    env: { ...env, TURBO_TELEMETRY_DISABLED: "1", pnpm_config_confirm_modules_purge: "false" },
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
