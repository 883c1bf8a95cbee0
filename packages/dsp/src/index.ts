export { highPass } from "./high-pass.ts";
export { LinearPredictor } from "./lpc.ts";
export { type ResampleOptions, resample } from "./resample.ts";
export { stages } from "./stages.ts";
export { hamming, hann } from "./window.ts";
