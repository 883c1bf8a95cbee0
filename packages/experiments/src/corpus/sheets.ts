import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readTable, type Sheet } from "@vq/io";
import { fileError } from "@vq/node";

/** Reads the tables of one data folder, each once. */
export interface Sheets {
  readonly folder: string;
  /** The SHA-256 of each table that was read. */
  readonly hashes: Readonly<Record<string, string>>;
  read(file: string, options: { sheet?: string; expect: readonly string[] }): Promise<Sheet>;
}

export function sheetsIn(folder: string): Sheets {
  const known = new Map<string, Promise<Sheet>>();
  const hashes: Record<string, string> = {};
  return {
    folder,
    hashes,
    read(file, options): Promise<Sheet> {
      const key = JSON.stringify([file, options.sheet]);
      let sheet = known.get(key);
      if (!sheet) {
        const bytes = readBytes(resolve(folder, file.replaceAll("\\", "/")));
        hashes[file] = createHash("sha256").update(bytes).digest("hex");
        sheet = readTable(bytes, { file, ...options });
        known.set(key, sheet);
      }
      return sheet;
    },
  };
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw fileError(error, path, "config");
  }
}
