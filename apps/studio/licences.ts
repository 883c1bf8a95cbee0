import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const OWN = `vq studio is under the MIT licence.

Its severity models and its table of normal voices come from Walden (2022), Perceptual Voice Qualities Database,
doi:10.17632/9dz247gnyb.4, CC BY 4.0. The documents of vq's other models credit their data.

It holds these libraries.`;

/** Writes licences.txt. Vite's own list leaves out what only a worker holds, so `gather` goes to the workers too. */
export function licences(): { gather(): Plugin; write: Plugin } {
  const folders = new Set<string>();
  const gather = (): Plugin => ({
    name: "gather-licences",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds)
        folders.add(/^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0] ?? "");
    },
  });

  function noticeOf(folder: string): string {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map((file) => readFileSync(join(folder, file), "utf8"))].join(
      "\n\n",
    );
  }

  const write: Plugin = {
    name: "write-licences",
    generateBundle() {
      const notices = [...folders].filter(Boolean).map(noticeOf).sort();
      this.emitFile({
        type: "asset",
        fileName: "licences.txt",
        source: [OWN, ...notices].join(`\n\n${"-".repeat(80)}\n`),
      });
    },
  };
  return { gather, write };
}
