// Does with the last commit what its users will: packs it, installs it outside the checkout, and puts it to work.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { ROOT, readWorkspace } from "@vq/checks";
import { tryCommand } from "./command.ts";
import { tryLibraries } from "./libraries.ts";
import { lintTarballs, packAll } from "./pack.ts";
import { run, step } from "./run.ts";

const { out } = parseArgs({ options: { out: { type: "string" } } }).values;
const scratch = mkdtempSync(join(tmpdir(), "vq-rehearsal-"));
process.env.VQ_CACHE_DIR = join(scratch, "cache");

console.log(`Building and packing the last commit in ${scratch}`);
await run(scratch, ["git", "clone", "--quiet", ROOT, "clone"]);
const clone = readWorkspace(join(scratch, "clone"));
const { vq, ...libraries } = await packAll(clone, out ? resolve(out) : join(scratch, "tarballs"));

await step("publint", () => lintTarballs({ vq, ...libraries }));
await tryLibraries(clone, libraries, scratch);
await step("the command from its tarball", () => tryCommand(vq, join(scratch, "from-tarball")));
await step("the command from git", () => tryCommand(`git+${pathToFileURL(clone.root)}`, join(scratch, "from-git")));

if (process.exitCode) console.log(`The projects are kept in ${scratch}`);
else rmSync(scratch, { recursive: true, force: true });
