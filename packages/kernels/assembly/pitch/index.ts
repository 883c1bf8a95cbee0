export { correlationPeaks, windowEnergies } from "./peaks";
export { periodSimilarities } from "./periods";
