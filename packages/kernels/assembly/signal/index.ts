export { correlate, correlateEven, polyphase } from "./correlation";
export { curveProducts } from "./curve-fit";
export { realFft } from "./fft";
export { addWeighted, divideByWeights, highPassSweep } from "./filters";
export { goertzel } from "./goertzel";
export { moments } from "./moments";
export { autocorrelate, covariance, solveSymmetric } from "./prediction";
export { findRoots } from "./roots";
