import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../cli", import.meta.url));

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return process.env.VQ_CHROMIUM ?? onPath.find((path) => existsSync(path));
}

/** Builds the command with its studio, as they are installed, and serves that. */
export default async function serveFirst({ provide }) {
  const browser = findBrowser();
  if (!browser) console.warn("SKIPPED: the studio's browser tests. Install Chromium, or name it in VQ_CHROMIUM.");
  // Here it still finds the root's dependencies.
  const folder = mkdtempSync(join(CLI, "node_modules", ".bundle-"));
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, [join(CLI, "scripts", "bundle.js"), folder], { stdio: "inherit", env });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const program = join(folder, "vq.js");
  const server = spawn(process.execPath, [program, "studio", "--port", "0"]);
  const [address] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  provide("browser", browser ?? "");
  provide("program", program);
  provide("address", String(address).trim());
  return () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
}
