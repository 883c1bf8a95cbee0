import { featureSelection } from "./feature-selection.ts";
import { noise } from "./noise.ts";
import { pvqdPhonation } from "./pvqd-phonation.ts";
import { pvqdSeverity } from "./pvqd-severity.ts";
import { pvqdWester } from "./pvqd-wester.ts";
import { scherer2013 } from "./scherer2013.ts";
import { starter } from "./starter.ts";
import { wester1998 } from "./wester1998.ts";

/** A study that ships with vq. Its YAML is a string, so that it goes wherever the code is bundled. */
export interface BuiltInStudy {
  /** One line, for a list. */
  readonly summary: string;
  readonly yaml: string;
}

/** By the name that `vq run` and `vq init` take. */
export const BUILT_IN_STUDIES: Readonly<Record<string, BuiltInStudy>> = {
  starter,
  scherer2013,
  wester1998,
  "pvqd-phonation": pvqdPhonation,
  "pvqd-severity": pvqdSeverity,
  "pvqd-wester": pvqdWester,
  noise,
  "feature-selection": featureSelection,
};
