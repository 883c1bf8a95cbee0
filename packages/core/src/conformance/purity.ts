import { encode } from "../codec.ts";

/** Calls a function twice on copies of one input. Gives its output, and the faults if it is not pure. */
export function callTwice<Input, Output>(
  what: string,
  input: Input,
  call: (input: Input) => Output,
): { output: Output; faults: string[] } {
  const copy = structuredClone(input);
  const output = call(copy);
  const first = encode(output);
  const faults: string[] = [];
  if (encode(copy) !== encode(input)) faults.push(`${what} changes its input`);
  if (encode(call(structuredClone(input))) !== first) faults.push(`${what} gives another result the second time`);
  if (encode(output) !== first) faults.push(`${what} writes over a result that it has returned`);
  return { output, faults };
}
