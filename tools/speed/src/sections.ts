import type { Section } from "./bench.ts";
import { againstPraat, againstSnack } from "./rows/audio.ts";
import { crispSvm, fuzzySvm, hmmTraining, nestedSearch } from "./rows/learners.ts";
import { decoders, libraryCall, outputs, profile, ratings, resampling } from "./rows/others.ts";
import { folds, hour, largeSvm, longFile, manyFiles, secondRun, shortFiles, startUp } from "./rows/scale.ts";

/** The report's tables, and their rows by the names that choose them. */
export const SECTIONS: Readonly<Record<string, Section>> = {
  peers: {
    title: "Beside the peers",
    header: ["Work", "vq", "Peer", "Ratio", "Target", "Agreement"],
    rows: {
      scherer2013: againstPraat("scherer2013", 21),
      "voice-report": againstPraat("voice-report", 10),
      everything: againstPraat(undefined, 6),
      f0: againstSnack,
      svm: crispSvm,
      f2svm: fuzzySvm,
      search: nestedSearch,
      hmm: hmmTraining,
    },
  },
  scale: {
    title: "Scale",
    header: ["Work", "Result", "Target"],
    rows: {
      "many-files": manyFiles,
      "long-file": longFile,
      folds,
      "start-up": startUp,
      hour,
      "short-files": shortFiles,
      "large-svm": largeSvm,
      "second-run": secondRun,
    },
  },
  others: {
    title: "Other work",
    header: ["Work", "Inputs", "Small", "Large"],
    rows: { decoders, resampling, outputs, ratings, library: libraryCall },
  },
  stages: {
    title: "Profile by stage",
    header: ["Stage", "ms per second of audio", "Share"],
    rows: { profile },
  },
};
