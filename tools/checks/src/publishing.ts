import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { isPublished, NOT_SOURCE, type Workspace } from "./workspace.ts";

/** Variables, quotes, pipes and file commands, which differ between Windows and Unix. `&&` is the same in both. */
const UNIX_ONLY = /[$'`;]|(?<!\|)\|(?!\|)|(^|&& )(\w+=|(rm|cp|mv|mkdir|cat|sh|bash|export) )/;
const MACHINE_PATH = /(?<![\w./~-])\/(home|Users|work|tmp|opt|var)\/[\w.-]+/;
const REGISTRY_HOST = /https?:\/\/(registry\.|npm\.)[\w.-]+|tarball: \S+/;

/** What a package lacks to stand alone: its licence, an example, or a file that its exports name. */
export function checkPublished({ root, members }: Workspace): string[] {
  const read = (path: string): string => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "");
  return members.filter(isPublished).flatMap(({ folder, manifest: { files = [], exports = {} } }) => {
    const faults = Object.values(exports)
      .flatMap(Object.values)
      .filter((target) => !files.some((shipped) => posix.normalize(target).startsWith(`${shipped}/`)))
      .map((target) => `${folder}: exports ${target}, which "files" leaves out.`);
    if (read(`${folder}/LICENSE`) !== read("LICENSE")) faults.push(`${folder}: needs a copy of the root's LICENSE.`);
    if (!read(`${folder}/README.md`).includes("```ts")) faults.push(`${folder}: needs a README with an example.`);
    return faults;
  });
}

/** Scripts that need a Unix shell. */
export function checkScripts({ manifest, members }: Workspace): string[] {
  return [{ folder: ".", manifest }, ...members].flatMap(({ folder, manifest: { scripts = {} } }) =>
    Object.entries(scripts)
      .filter(([, command]) => UNIX_ONLY.test(command))
      .map(([name]) => `${folder}: the script "${name}" needs a Unix shell.`),
  );
}

/** Paths and hosts of one machine, in the docs, the manifests or the lockfile. */
export function checkMachineTraces({ root }: Workspace): string[] {
  return globSync(["**/*.md", "**/package.json", "pnpm-*.yaml"], { cwd: root, ignore: NOT_SOURCE }).flatMap((path) => {
    const text = readFileSync(join(root, path), "utf8");
    const trace = MACHINE_PATH.exec(text) ?? REGISTRY_HOST.exec(text);
    return trace ? [`${path}: names ${trace[0]}, which other machines lack.`] : [];
  });
}
