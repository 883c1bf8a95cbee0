import { Argument, type Command } from "commander";
import { importPvqd } from "../import/pvqd.ts";

export function define(command: Command): void {
  command
    .summary("turn a published database into a manifest and ratings")
    .description(
      "Writes manifest.csv and ratings.csv for the Perceptual Voice Qualities Database (doi:10.17632/9dz247gnyb.4). The recordings and sheets may lie anywhere in the folder, and stay as they are.",
    )
    .addArgument(new Argument("<database>", "which database").choices(["pvqd"]))
    .argument("<folder>", "where you unpacked it")
    .option("-o, --out <folder>", "where to write (default: that folder)")
    .option("--force", "replace a manifest.csv or ratings.csv that differs")
    .action((_: string, folder: string, options: { out?: string; force?: boolean }) => importPvqd(folder, options));
}
