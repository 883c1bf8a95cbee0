export { type ClosureErrors, closureErrors, type MarkedRecording } from "./closure-errors.ts";
export { dataFolder, type Recording, readCorpus, readManifest, readSignal } from "./folder.ts";
export { frameErrors, type PitchErrors, readClosures, readPitch } from "./truth.ts";
