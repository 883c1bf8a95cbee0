import fc from "fast-check";
import { expect, test } from "vitest";
import { correlationPeaks, periodSimilarities } from "../src/index.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);
const dot = (count, left, right) => range(count).reduce((sum, at) => sum + left(at) * right(at), 0);
/** Chaotic enough that no two peaks tie. */
const signals = (shortest) =>
  fc
    .tuple(fc.integer({ min: shortest, max: 150 }), fc.nat(1000))
    .map(([length, seed]) =>
      Float32Array.from(range(length), (at) => Math.sin(seed + 0.7 * at + (at * at) / (40 + seed))),
    );

test("correlationPeaks gives the best peaks of the normalised correlation, at any length", () => {
  const searches = fc.record({
    start: fc.integer({ min: -4, max: 30 }),
    window: fc.constantFrom(8, 24),
    lags: fc.integer({ min: 4, max: 45 }),
    places: fc.integer({ min: 1, max: 5 }),
  });
  fc.assert(
    fc.property(signals(40), searches, (signal, { start, window, lags, places }) => {
      const weights = Float32Array.from(range(lags), (lag) => 1 - lag / 100);
      const from = (lag) => (at) => signal[start + lag + at] ?? 0;
      const energy = dot(window, from(0), from(0));
      const values = range(lags).map((lag) => {
        const product = dot(window, from(0), from(lag));
        return (
          product /
          (product > 0 ? Math.sqrt(energy * Math.max(1e-4 * energy, dot(window, from(lag), from(lag)))) : energy)
        );
      });
      const expected = range(lags - 1)
        .filter(
          (lag) => lag >= 2 && values[lag] >= 0.2 && values[lag] > values[lag - 1] && values[lag] >= values[lag + 1],
        )
        .map((lag) => {
          const slope = (values[lag + 1] - values[lag - 1]) / 2;
          const offset = slope / (2 * values[lag] - values[lag - 1] - values[lag + 1]);
          return { period: lag + offset, merit: Math.min(1, values[lag] + (slope * offset) / 2) * weights[lag] };
        })
        .filter(({ period }) => period >= 2.5 && period <= 40)
        .sort((one, other) => other.merit - one.merit);
      const found = correlationPeaks(signal, {
        starts: Float64Array.of(start, Number.NaN),
        window,
        weights,
        shortest: 2.5,
        longest: 40,
        lowest: 0.2,
        places,
      });
      expect([...found]).toEqual(
        range(2 * places).map((place) => expect.closeTo((place < places && expected[place]?.period) || -1, 2)),
      );
    }),
    { numRuns: 200 },
  );
});

test("periodSimilarities equals the normalised correlation of each probe", () => {
  const probes = fc.record({
    length: fc.integer({ min: 1, max: 40 }),
    shift: fc.constantFrom(0, -0.5, 0.5),
    multiple: fc.constantFrom(0.5, 1, 2),
  });
  fc.assert(
    fc.property(signals(0), fc.nat(150), fc.integer({ min: 8, max: 240 }), probes, (signal, centre, eighths, probe) => {
      const period = eighths / 8;
      const lag = period * probe.multiple;
      const window = Math.max(probe.length, Math.ceil(period));
      const reach = Math.ceil((window + lag) / 2) + 3;
      const [length, whole] = [4 * Math.ceil(window / 4), Math.floor(lag)];
      const first =
        Math.max(reach, Math.min(signal.length - reach, centre + Math.round(probe.shift * period))) -
        Math.floor((length + whole) / 2);
      const early = (at) => signal[first + at];
      const late = (at) => (1 - lag + whole) * early(at + whole) + (lag - whole) * early(at + whole + 1);
      const expected = dot(length, early, late) / Math.sqrt(dot(length, early, early) * dot(length, late, late)) || 0;
      const [[found]] = periodSimilarities(
        signal,
        { centres: Float64Array.of(centre), periods: Float32Array.of(period) },
        [probe],
      );
      expect(found).toBeCloseTo(expected, 4);
    }),
    { numRuns: 200 },
  );
});
