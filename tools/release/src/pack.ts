import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isPublished, type Manifest, type Workspace } from "@vq/checks";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { run } from "./run.ts";

/** The tarballs' paths, by package name. */
export type Tarballs = Readonly<Record<string, string>>;

/** Builds a fresh clone, and packs the command and every published package into a folder. */
export async function packAll({ root, manifest, members }: Workspace, folder: string): Promise<Tarballs> {
  const pnpm = ["npx", "--yes", manifest.packageManager ?? "pnpm"];
  const published = members.filter(isPublished);
  mkdirSync(folder, { recursive: true });
  await run(root, [...pnpm, "run", "build"]);
  // Only pnpm turns `workspace:` and `catalog:` into versions.
  for (const member of published) await run(join(root, member.folder), [...pnpm, "pack", "--pack-destination", folder]);
  await run(root, ["npm", "pack", "--pack-destination", folder]);

  const fileOf = ({ name, version }: Manifest): string => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;
  const manifests = [manifest, ...published.map((member) => member.manifest)];
  return Object.fromEntries(manifests.map((packed) => [packed.name, join(folder, fileOf(packed))]));
}

/** Throws if publint has anything to say about a tarball, even a suggestion. */
export async function lintTarballs(tarballs: Tarballs): Promise<void> {
  const faults: string[] = [];
  for (const [name, path] of Object.entries(tarballs)) {
    const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(path)).buffer } });
    faults.push(...messages.map((message) => `${name}: ${formatMessage(message, pkg)}`));
  }
  assert.deepEqual(faults, []);
}
