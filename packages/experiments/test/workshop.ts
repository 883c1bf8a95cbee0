import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createRandom, describeError, isVqError } from "@vq/core";
import { encodeWav } from "@vq/io";
import { randomSpeaker, synthesizeVowel } from "@vq/synth";
import { onTestFinished, vi } from "vitest";
import { type RunOptions, runStudy } from "../src/index.ts";

export const CLASSES = ["breathy", "modal", "tense"] as const;

export const csv = (header: string, rows: unknown[][]) => `${[header, ...rows.map((row) => row.join())].join("\n")}\n`;

/** A folder with the given files and a cache of its own. */
export function workshop(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(tmpdir(), "vq-study-"));
  const at = (name: string) => join(folder, name);
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  vi.stubEnv("VQ_CACHE_DIR", at("cache"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true, force: true });
  });
  const run = (yaml: string, options: RunOptions = {}) => {
    write("study.yaml", yaml);
    return runStudy(at("study.yaml"), { workers: 1, ...options });
  };
  return {
    at,
    write,
    run,
    read: (name: string) => readFileSync(at(name), "utf8"),
    first: async (yaml: string) => (await run(yaml)).results.experiments[0],
    /** The message that a faulty study stops with. */
    fault: (yaml: string) =>
      run(yaml).then(
        () => "it ran",
        (error) =>
          isVqError(error)
            ? `${error.code} ${describeError(error).replaceAll(`${folder}/`, "")}`
            : Promise.reject(error),
      ),
  };
}

/** Six rows for each speaker, in which x tells the class and the grade, and y is noise. */
export function featureTable(speakers = 12) {
  const random = createRandom("features");
  const rows = Array.from({ length: 6 * speakers }, (_, row) => {
    const [speaker, label] = [Math.floor(row / 6), row % 3];
    const x = label + random.normal(0, 0.25);
    const shares = CLASSES.map((_, index) => (index === label ? 0.8 : 0.1));
    const place = [`r${row + 1}.wav`, `s${speaker}`, speaker % 3 ? "north" : "south"];
    return [
      ...place,
      CLASSES[label],
      ...shares,
      (10 * x + random.normal(0, 2)).toFixed(2),
      x.toFixed(4),
      random.normal().toFixed(4),
    ];
  });
  return csv("file,speaker,site,quality,breathy,modal,tense,grade,x,y", rows);
}

/** A short synthetic vowel of each quality by each speaker, and their manifest. */
export function vowelCorpus(speakers = 4) {
  const takes = Array.from({ length: speakers }, (_, speaker) =>
    CLASSES.map((quality) => ({ speaker, quality, file: `s${speaker}-${quality}.wav` })),
  ).flat();
  const audio = takes.map(({ speaker, quality, file }) => {
    const options = { seconds: 0.25, quality, speaker: randomSpeaker(createRandom(speaker), "man"), seed: file };
    return [file, encodeWav(synthesizeVowel(options).audio)];
  });
  const manifest = csv(
    "file,speaker,quality",
    takes.map(({ file, speaker, quality }) => [file, `s${speaker}`, quality]),
  );
  return { ...Object.fromEntries(audio), "manifest.csv": manifest };
}

/** The rows of a CSV file without quotes. */
export function parseCsv(text: string) {
  const [header, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column]])));
}
