/** Above this, the model often confuses synthetic modal and tense vowels. It still knows breathy ones. */
const HIGHEST_SURE_HZ = 500;

/** Why the built-in model's verdict should not be trusted at this pitch, if it should not. */
export function pitchWarnings(quality: string | undefined, f0Hz: number): string[] {
  const isUnsure = f0Hz > HIGHEST_SURE_HZ && (quality === "modal" || quality === "tense");
  return isUnsure ? [`above ${HIGHEST_SURE_HZ} Hz, vq often cannot tell a modal voice from a tense one`] : [];
}
