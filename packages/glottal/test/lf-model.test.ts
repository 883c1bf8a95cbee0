import fc from "fast-check";
import { expect, test } from "vitest";
import { lfDerivative, lfFlow, rdOf, shapeOfRd, solveLf } from "../src/index.ts";
import { between, plausibleShapes } from "./lf-shapes.ts";

function integrate(pulse, from, to, steps = 4000) {
  let sum = 0;
  for (let step = 0; step < steps; step++) sum += lfDerivative(pulse, from + ((to - from) * (step + 0.5)) / steps);
  return (sum * (to - from)) / steps;
}

test("a pulse's net flow is zero", () => {
  fc.assert(
    fc.property(plausibleShapes(), (shape) => {
      const pulse = solveLf(shape);
      expect(integrate(pulse, 0, pulse.te) + integrate(pulse, pulse.te, 1)).toBeCloseTo(0, 5);
    }),
    { numRuns: 300 },
  );
});

test("the two phases meet at −EE, and the flow peaks at tp", () => {
  fc.assert(
    fc.property(plausibleShapes(), (shape) => {
      const pulse = solveLf(shape);
      expect(lfDerivative(pulse, pulse.te)).toBeCloseTo(-1, 9);
      expect(lfDerivative(pulse, pulse.te + 1e-12)).toBeCloseTo(-1, 6);
      expect(pulse.remnant).toBeCloseTo(Math.exp(-pulse.epsilon * (1 - pulse.te)), 9);
      expect(lfDerivative(pulse, 1 / (2 * shape.rg))).toBeCloseTo(0, 9);
    }),
  );
});

test("the flow is the integral of its derivative", () => {
  fc.assert(
    fc.property(plausibleShapes(), between(0, 1), (shape, time) => {
      const pulse = solveLf(shape);
      expect(lfFlow(pulse, time)).toBeCloseTo(integrate(pulse, 0, time), 4);
    }),
  );
});

test("Rd = 1 gives Fant's values, and Rd comes back from its shape", () => {
  expect(shapeOfRd(1)).toEqual({
    ra: expect.closeTo(0.038, 3),
    rk: expect.closeTo(0.342, 3),
    rg: expect.closeTo(1.032, 3),
  });
  fc.assert(fc.property(between(0.3, 2.7), (rd) => void expect(rdOf(shapeOfRd(rd))).toBeCloseTo(rd, 9)));
});

test("a pulse that cannot close within its period is refused", () => {
  expect(() => solveLf({ ra: 0.2, rk: 0.6, rg: 0.9 })).toThrow("close within its period");
});
