import { VqError } from "@vq/core";
import type { ZodType } from "zod";

/** The options with their defaults filled in, or an error that names the wrong one. */
export function checked<Options>(schema: ZodType<Options>, given: unknown): Options {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new VqError("config", path.length > 0 ? `option "${path.join(".")}": ${message}` : message, { path });
}
