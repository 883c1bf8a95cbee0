export { autocorrelate, correlate, polyphase } from "./correlation";
export { exponentialColumn, gram } from "./curve-fit";
export { realFft } from "./fft";
export { goertzel } from "./goertzel";
export { moments, similarity } from "./similarity";
