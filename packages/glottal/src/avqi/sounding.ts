import { ANALYSIS_RATE, durationOf, type Signal, type Span } from "@vq/core";
import { highPass, resample } from "@vq/dsp";
import { polyphase } from "@vq/kernels";

/** Praat's "To TextGrid (silences): 50, 0.003, −25, 0.1, 0.1", which listens from 80 to 8,000 Hz. */
const LOWEST_HZ = 80;
const WINDOW_SECONDS = 6.4 / 50;
const STEP_SECONDS = 0.003;
const SILENCE_DB = -25;
const SHORTEST_SECONDS = 0.1;
/** The shape of the Kaiser window under which Praat measures intensity. */
const KAISER_BETA = 20.24;

/** The stretches of a signal between its silences: at least 0.1 s that lie 25 dB or more below its loudest moment. */
export function soundingSpans(signal: Signal): Span[] {
  const duration = durationOf(signal);
  const count = Math.floor((duration - WINDOW_SECONDS) / STEP_SECONDS) + 1;
  if (count < 1) return [];
  const firstTime = (duration - (count - 1) * STEP_SECONDS) / 2;
  const powers = intensities(signal, firstTime, count);
  const threshold = powers.reduce((most, power) => Math.max(most, power)) * 10 ** (SILENCE_DB / 10);

  const spans: { start: number; end: number }[] = [];
  for (let first = 0; first < count; first++) {
    if (powers[first] <= threshold) continue;
    let next = first;
    while (powers[next] > threshold) next++;
    const start = first === 0 ? 0 : firstTime + first * STEP_SECONDS;
    const end = next === count ? duration : firstTime + next * STEP_SECONDS;
    first = next;
    if (end - start < SHORTEST_SECONDS) continue;
    const last = spans.at(-1);
    if (last && start - last.end < SHORTEST_SECONDS) last.end = end;
    else spans.push({ start: !last && start < SHORTEST_SECONDS ? 0 : start, end });
  }
  const last = spans.at(-1);
  if (last && duration - last.end < SHORTEST_SECONDS) last.end = duration;
  return spans;
}

/** The windowed power at each step, in arbitrary units. */
function intensities(signal: Signal, firstTime: number, count: number): Float32Array {
  const squares = highPass(resample(signal, ANALYSIS_RATE), LOWEST_HZ).samples.map((sample) => sample * sample);
  const length = Math.round(WINDOW_SECONDS * ANALYSIS_RATE);
  // I₀(x) ≈ eˣ/√x wherever the window is not negligible.
  const window = new Float32Array(length).map((_, index) => {
    const root = Math.sqrt(1 - ((2 * index + 1) / length - 1) ** 2);
    return Math.exp(KAISER_BETA * (root - 1)) / Math.sqrt(root);
  });
  const lead = Math.max(0, Math.round(firstTime * ANALYSIS_RATE - length / 2));
  const bank = { up: 1, down: Math.round(STEP_SECONDS * ANALYSIS_RATE), rows: window, lead: 0 };
  return polyphase(bank, squares.subarray(lead), new Float32Array(count));
}
