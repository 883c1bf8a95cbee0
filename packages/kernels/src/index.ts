export { ActiveSet } from "./active-set.ts";
export { autocorrelate, convolve, correlate, type FilterBank, polyphase } from "./correlation.ts";
export { curveProducts, type ExponentialPiece, TERMS_PER_CURVE } from "./curve-fit.ts";
export { kernelSums } from "./kernel-sums.ts";
export { powerAt, realFft } from "./spectrum.ts";
export type { KernelPoints } from "./svm-module.ts";
