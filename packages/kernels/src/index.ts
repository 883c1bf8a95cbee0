export { autocorrelate, convolve, correlate, type FilterBank, polyphase } from "./correlation.ts";
export { curveProducts, type ExponentialPiece, TERMS_PER_CURVE } from "./curve-fit.ts";
export { powerAt, realFft } from "./spectrum.ts";
