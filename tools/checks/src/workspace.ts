import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";

/** The root of this checkout. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** What is built, installed or only the input of a test. */
export const NOT_SOURCE = ["**/node_modules", "**/dist", "**/generated", "**/fixtures"];

/** The parts of a package.json that are checked. */
export interface Manifest {
  readonly name: string;
  readonly version?: string;
  readonly private?: boolean;
  readonly license?: string;
  readonly packageManager?: string;
  readonly files?: readonly string[];
  readonly exports?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly scripts?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** A package of the workspace. */
export interface Member {
  /** From the root, such as `packages/svm`. */
  readonly folder: string;
  readonly manifest: Manifest;
}

/** A checkout's packages. */
export interface Workspace {
  readonly root: string;
  /** The root's own, which is the installable command. */
  readonly manifest: Manifest;
  readonly members: readonly Member[];
}

/** Reads a folder's package.json. */
export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** Finds the packages of a checkout. */
export function readWorkspace(root: string = ROOT): Workspace {
  const folders = globSync("{packages,apps,tools}/*/package.json", { cwd: root }).map(dirname).sort();
  const members = folders.map((folder) => ({ folder, manifest: readManifest(join(root, folder)) }));
  return { root, manifest: readManifest(root), members };
}

/** Whether users get its code, as a library or inside the command. */
export function isShipped({ folder }: Member): boolean {
  return !folder.startsWith("tools/");
}

/** Whether it goes to the registry by itself. */
export function isPublished({ manifest }: Member): boolean {
  return !manifest.private;
}
