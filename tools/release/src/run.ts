import { execa } from "execa";

/** Runs a program, and gives what it printed. A failure's error holds all of its output. */
export async function run(cwd: string, [program, ...args]: readonly string[]): Promise<string> {
  return (await execa(program, args, { cwd, stdin: "ignore" })).stdout;
}

/** Does one step of the rehearsal, and says how it went. A failure lets the other steps go on. */
export async function step(title: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
    console.log(`ok      ${title}`);
  } catch (error) {
    console.log(`FAILED  ${title}\n${error instanceof Error ? error.message : error}\n`);
    process.exitCode = 1;
  }
}
