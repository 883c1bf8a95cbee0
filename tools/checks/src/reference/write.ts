import { writeFileSync } from "node:fs";
import { REFERENCE_FILE, referenceOf, registered } from "./page.ts";
import { measureShortestInputs } from "./shortest.ts";

writeFileSync(REFERENCE_FILE, referenceOf(registered, await measureShortestInputs()));
