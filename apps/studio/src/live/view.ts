import { concatenate } from "@vq/core";
import { latestOnly } from "../analyse/spans.ts";
import { type Microphone, openMicrophone } from "../audio/microphone.ts";
import { engineOnDemand } from "../engine/start.ts";
import { attempt, button, connect, say, type View } from "../page.ts";
import { createDisplay } from "./display.ts";

/** About half a second of the microphone's pieces. A computer that falls further behind drops the oldest. */
const MOST_WAITING = 48;

/** Follows the microphone. It has a worker of its own, so that a long file in another view cannot hold it up. */
export function liveView(root: HTMLElement): View {
  const engine = engineOnDemand();
  const display = createDisplay(root);
  const control = button(root, "listen");
  let microphone: Microphone | undefined;
  let waiting: Float32Array[] = [];

  const analyse = latestOnly(async () => {
    if (waiting.length > 0) display.add(await (await engine()).pushLive(concatenate(waiting.splice(0))));
  });

  function onSamples(samples: Float32Array): void {
    if (root.dataset.state !== "listening") return;
    waiting = [...waiting.slice(-MOST_WAITING), samples];
    attempt(root, analyse);
  }

  function stop(message?: string): void {
    microphone?.close();
    [microphone, waiting, root.dataset.state, control.textContent] = [undefined, [], "off", "Start the microphone"];
    display.rest();
    say(root, message);
  }

  async function start(): Promise<void> {
    const worker = await engine();
    microphone = await openMicrophone({ onSamples, onLost: stop });
    const { rate, warning } = microphone;
    await worker.startLive(rate);
    if (root.hidden || !microphone) return stop();
    [root.dataset.state, control.textContent] = ["listening", "Stop"];
    say(root, warning);
  }

  connect(root, {
    async listen(): Promise<void> {
      if (microphone) return stop();
      control.disabled = true;
      try {
        await start();
      } catch (error) {
        stop();
        throw error;
      } finally {
        control.disabled = false;
        control.focus();
      }
    },
  });
  return { leave: () => stop() };
}
