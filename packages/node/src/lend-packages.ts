import { register } from "node:module";

/** What every stage is written with. The `vq` command's bundle has a copy of each in `lent/`, under this file name. */
export const LENT_PACKAGES = { "@vq/core": "core.js", zod: "zod.js" } as const;

/** A module hook. It runs on a thread of its own, and so is given as text. */
const HOOK = `
let copies;
export function initialize(data) { copies = data; }
export function resolve(name, context, next) {
  return next(name, context).catch((error) => {
    if (error.code !== "ERR_MODULE_NOT_FOUND" || !Object.hasOwn(copies, name)) throw error;
    return { url: copies[name], shortCircuit: true };
  });
}`;

let isLending = false;

/** Lets a plug-in import those packages where they are not installed, so that one file is all that it takes. */
export function lendPackages(): void {
  if (isLending || !process.env.VQ_BUILD) return;
  isLending = true;
  const copies = Object.entries(LENT_PACKAGES).map(([name, file]) => [
    name,
    new URL(`lent/${file}`, import.meta.url).href,
  ]);
  register(`data:text/javascript,${encodeURIComponent(HOOK)}`, { data: Object.fromEntries(copies) });
}
