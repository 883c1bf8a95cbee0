export { addScaledRow, gatherRow, kernelRow, kernelSums, packPoints } from "./kernel-rows";
export { bestPartner, moveOutputs } from "./working-set";
