import { concatenate } from "@vq/core";
import { encodeWav } from "@vq/io/audio";
import { type Microphone, openMicrophone } from "../audio/microphone.ts";
import { stopPlaying } from "../audio/player.ts";
import { button, part, say } from "../page.ts";

/** A recorder that is forgotten stops by itself. */
const LONGEST_SECONDS = 20 * 60;

/** Records from the microphone into a WAV file, which `onRecorded` gets. */
export function createRecorder(
  root: HTMLElement,
  onRecorded: (file: File) => void,
): { toggle(): Promise<void>; stop(): void; isOn(): boolean } {
  const control = button(root, "record");
  const line = part(root, "recording");
  let microphone: Microphone | undefined;
  let pieces: Float32Array[] = [];
  let takes = 0;

  function onSamples(samples: Float32Array): void {
    if (!microphone) return;
    const seconds = (pieces.push(samples) * samples.length) / microphone.rate;
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-6);
    part<HTMLMeterElement>(line, "meter").value = 20 * Math.log10(peak);
    part(line, "clock").textContent = `${seconds.toFixed(1)} s`;
    if (seconds >= LONGEST_SECONDS) stop();
  }

  function stop(): void {
    if (!microphone) return;
    const { rate } = microphone;
    microphone.close();
    [microphone, line.hidden, control.textContent] = [undefined, true, "Record"];
    if (pieces.length === 0) return;
    const wav = encodeWav({ samples: concatenate(pieces), rate });
    pieces = [];
    onRecorded(new File([wav], `recording ${++takes}.wav`));
  }

  async function toggle(): Promise<void> {
    if (microphone) return stop();
    stopPlaying();
    control.disabled = true;
    try {
      const onLost = (message: string): void => {
        stop();
        say(root, message);
      };
      microphone = await openMicrophone({ onSamples, onLost });
    } finally {
      control.disabled = false;
      control.focus();
    }
    say(root, microphone.warning);
    [line.hidden, control.textContent] = [false, "Stop recording"];
    if (root.hidden) stop();
  }

  return { toggle, stop, isOn: () => microphone !== undefined };
}
