import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, readManifest } from "@vq/checks";
import { execa } from "execa";
import { run } from "./run.ts";

/** Formats whose decoders are installed beside the bundle. */
const LOSSY = ["stereo.mp3", "vorbis.ogg", "opus.ogg"];

/** Installs the command in a new project, from a tarball or a git URL, and runs `analyze`, `run` and `studio` there. */
export async function tryCommand(source: string, project: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, ["npm", "install", "--no-audit", source]);
  const env = { VQ_CACHE_DIR: join(project, "cache") };
  const vq = execa({ cwd: project, env, preferLocal: true });

  assert.equal((await vq`vq --version`).stdout, readManifest(join(project, "node_modules/vq")).version);

  await vq`vq synth --out voices`;
  await vq`vq analyze voices --out voices.csv --html voices.html --workers 2`;
  assert.match(readFileSync(join(project, "voices.csv"), "utf8"), /^voices.*breathy.*,breathy,/m);

  const fixtures = join(ROOT, "packages/io/test/fixtures/audio");
  for (const name of LOSSY) cpSync(join(fixtures, name), join(project, "lossy", name));
  await vq`vq analyze lossy --channel 1 --measures f0`;

  await vq`vq run scherer2013 --out study`;
  assert.match(readFileSync(join(project, "study/predictions.csv"), "utf8"), /^crisp-speakers,f2svm,/m);

  await tryStudio(project);
}

async function tryStudio(cwd: string): Promise<void> {
  const studio = execa({ cwd, preferLocal: true, reject: false })`vq studio --port 0`;
  try {
    for await (const address of createInterface(studio.stdout)) {
      const page = await (await fetch(address)).text();
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? assert.fail("the studio's page has no script");
      assert.match((await fetch(new URL(script, address))).headers.get("content-type") ?? "", /javascript/);
      return;
    }
    assert.fail(`the studio gave no address: ${(await studio).stderr}`);
  } finally {
    studio.kill();
  }
}
