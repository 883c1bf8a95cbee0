import worklet from "./capture.worklet.ts?worker&url";

/** What browsers do to speech for calls. Each changes what vq measures. */
const PROCESSING = {
  autoGainControl: "gain control",
  noiseSuppression: "noise suppression",
  echoCancellation: "echo cancellation",
} as const;

const REFUSALS: Record<string, string> = {
  NotAllowedError: "the microphone was refused. Allow it for this page, beside the address bar, and try again",
  NotFoundError: "no microphone was found. Plug one in and try again",
  NotReadableError: "the microphone cannot be opened. Another program may be using it",
};

/** A microphone that is on. */
export interface Microphone {
  readonly rate: number;
  /** Says what the browser may still be doing to the sound. */
  readonly warning?: string;
  close(): void;
}

/** Who listens to a microphone. `onLost` is called if it is unplugged or its permission is taken back. */
export interface Listener {
  onSamples(samples: Float32Array): void;
  onLost(message: string): void;
}

/** Turns the microphone on, with as little processing as the browser allows. */
export async function openMicrophone({ onSamples, onLost }: Listener): Promise<Microphone> {
  if (!navigator.mediaDevices)
    throw new Error("a browser gives the microphone only to pages on https or on this computer");
  const names = Object.keys(PROCESSING) as (keyof typeof PROCESSING)[];
  const audio = { ...Object.fromEntries(names.map((name) => [name, false])), channelCount: 1 };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch(({ name, message }: DOMException) => {
    throw new Error(REFUSALS[name] ?? `the microphone cannot be used (${message})`);
  });
  const [track] = stream.getAudioTracks();
  const context = new AudioContext({ latencyHint: "interactive" });
  let capture: AudioWorkletNode | undefined;
  function close(): void {
    capture?.port.close();
    track.stop();
    if (context.state !== "closed") void context.close();
  }

  try {
    await context.audioWorklet.addModule(worklet);
    capture = new AudioWorkletNode(context, "capture", {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = ({ data }) => onSamples(data);
    context.createMediaStreamSource(stream).connect(capture);
    await context.resume();
  } catch (error) {
    close();
    throw error;
  }
  track.onended = () => onLost("The microphone was disconnected.");

  // A setting that the browser does not have is undefined, and then there is nothing to turn off.
  const left = names.filter((name) => track.getSettings()[name]).map((name) => PROCESSING[name]);
  const warning = `The browser did not turn off ${new Intl.ListFormat("en-GB").format(left)}, which changes the voice. The results may be wrong.`;
  return { rate: context.sampleRate, warning: left.length > 0 ? warning : undefined, close };
}
