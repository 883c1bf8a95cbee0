// Runs on the browser's audio thread, and hands the microphone's samples to the page.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** About 10 ms. */
const PIECE_SAMPLES = 512;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    readonly #piece = new Float32Array(PIECE_SAMPLES);
    #filled = 0;

    process([[samples = []]]: Float32Array[][] | number[][][]): boolean {
      for (const sample of samples) {
        this.#piece[this.#filled++] = sample;
        if (this.#filled < PIECE_SAMPLES) continue;
        this.port.postMessage(this.#piece);
        this.#filled = 0;
      }
      return true;
    }
  },
);
