// The root is the installable command but no member of the workspace, so Changesets versions apps/cli in its place.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "@vq/checks";

const { version } = readManifest(join(ROOT, "apps/cli"));
writeFileSync(join(ROOT, "package.json"), `${JSON.stringify({ ...readManifest(ROOT), version }, null, 2)}\n`);
