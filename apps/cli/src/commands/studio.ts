import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";
import { serveStudio } from "../studio/serve.ts";
import { warn } from "../terminal/messages.ts";

/** A browser keeps a listening test for each address, so the port is always the same unless another is asked for. */
const DEFAULT_PORT = 8417;

export function define(command: Command): void {
  command
    .summary("analyse, watch and rate voices in your browser")
    .description("Serves the studio to this computer only. Recordings are analysed in the browser, and never sent.")
    .option("--port <n>", "the port; 0 takes any that is free", wholeNumber(0, 65_535), DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      console.log(await serveStudio(port));
      warn("Open this address in your browser. Ctrl+C stops the studio.");
    });
}
