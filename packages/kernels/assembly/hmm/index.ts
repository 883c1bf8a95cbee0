export { backward, forward } from "./forward-backward";
export { addLogDensity, weightedMoments } from "./gaussians";
