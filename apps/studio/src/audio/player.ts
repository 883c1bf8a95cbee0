import type { Signal } from "@vq/core";

let context: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

/** Stops whatever plays. */
export function stopPlaying(): void {
  playing?.stop();
  playing = undefined;
}

/** Plays a sound at its own level, in place of any other. `onTime` gets the seconds played. Resolves when it stops. */
export function play({ samples, rate }: Signal, onTime?: (seconds: number) => void): Promise<void> {
  stopPlaying();
  if (samples.length === 0) return Promise.resolve();
  context ??= new AudioContext();
  const clock = context;
  void clock.resume();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(clock, { buffer });
  source.connect(clock.destination);
  source.start();
  playing = source;
  source.onended = () => {
    if (playing === source) playing = undefined;
  };

  const started = clock.currentTime;
  return new Promise((resolve) => {
    const follow = (): void => {
      if (playing !== source) {
        resolve();
        return;
      }
      onTime?.(Math.max(0, clock.currentTime - started - (clock.outputLatency ?? 0)));
      requestAnimationFrame(follow);
    };
    follow();
  });
}
