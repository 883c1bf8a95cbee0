// `npm start`: builds the command if the source has changed, and runs it. Without arguments, it shows what vq does.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./build-id.js";
import { setUp } from "./set-up.js";

const program = join(DIST, "vq.js");
setUp();

if (process.argv.length > 2) {
  // npm runs a script in the package's folder, but the user's paths start where they typed the command.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(pathToFileURL(program).href);
} else {
  const cwd = mkdtempSync(join(tmpdir(), "vq-"));
  try {
    console.log("These voices are synthetic: vq has just made them, each with the quality in its name.\n");
    execFileSync(process.execPath, [program, "synth", "--out", "synthetic"], { cwd, stdio: "pipe" });
    execFileSync(process.execPath, [program, "analyze", "synthetic"], { cwd, stdio: "inherit" });
    console.error("\nFor your own recordings: npm start -- analyze my.wav");
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
