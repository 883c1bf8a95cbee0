// Runs the examples in turn, and writes their errors to the file that is named first. Their paths start beside it.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [report, ...files] = process.argv.slice(2);
const faults: string[] = [];
for (const file of files)
  await import(new URL(file, pathToFileURL(report)).href).catch((error) => faults.push(`${file}: ${error}`));
writeFileSync(report, JSON.stringify(faults));
