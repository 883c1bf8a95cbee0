import * as z from "zod";
import { createRandom, defineLearner, defineStage, frameCount, mean, port, predictionsOf } from "../src/index.ts";

export const _ = Number.NaN;
export const track = (...values) => ({ values: Float32Array.from(values) });
export const measure = (more = {}) => port.measure({ description: "A toy.", unit: "", ...more });
export const catalogOf = (...stages) => ({ stages, sets: {} });

const about = { version: 1, description: "A toy.", options: z.strictObject({}) };
export const toy = (name, parts) => defineStage({ ...about, name, context: { before: 0, after: 0 }, ...parts });
export const toyLearner = (name, parts) => defineLearner({ ...about, name, ...parts });

/** Applies a function of the frame's centre sample and number to every frame. */
export const perFrame = (signal, value) => ({
  values: new Float32Array(frameCount(signal)).map((_, frame) => value(Math.floor((frame * signal.rate) / 100), frame)),
});

export function noise(seconds, rate) {
  const random = createRandom("noise", rate);
  return { samples: new Float32Array(Math.round(seconds * rate)).map(() => random.uniform(-1, 1)), rate };
}

/** Calls a frame voiced unless its sample is 0. */
export const pitch = toy("pitch", {
  needs: { recording: port.signal() },
  gives: { f0: measure() },
  run: ({ recording }) => ({
    f0: perFrame(recording, (at) => (recording.samples[at] ? 100 + recording.samples[at] : _)),
  }),
});

/** The sum of a track's frames at both ends of its context, so a margin that is one frame short shows. */
export const reaching = (name, from, [before, after]) =>
  toy(name, {
    context: { before: before / 100, after: after / 100 },
    needs: { [from]: port.track() },
    gives: { [name]: measure() },
    run: ({ [from]: { values } }) => ({
      [name]: { values: values.map((_, frame) => (values[frame - before] ?? 0) + (values[frame + after] ?? 0)) },
    }),
  });

export const centre = toyLearner("centre", {
  gives: { table: port.table() },
  fit: ({ table }) => ({ mean: mean(table.values) }),
  run: ({ table, state }) => ({ table: { ...table, values: table.values.map((value) => value - state.mean) } }),
});

/** The first class where the first column is above the training mean, and otherwise the second. */
export const threshold = toyLearner("threshold", {
  options: z.strictObject({ confidence: z.number().max(1).default(0.75) }),
  gives: { predictions: port.predictions() },
  fit: ({ table, targets }) => ({ classes: targets.classes, limits: Float64Array.of(mean(table.values)) }),
  run({ table, state: { classes, limits } }, { confidence }) {
    const memberships = new Float64Array(table.rowCount * classes.length);
    for (let row = 0; row < table.rowCount; row++) {
      const share = table.values[row * table.columns.length] > limits[0] ? confidence : 1 - confidence;
      memberships.set([share, 1 - share], row * classes.length);
    }
    return { predictions: predictionsOf(classes, memberships) };
  },
});
