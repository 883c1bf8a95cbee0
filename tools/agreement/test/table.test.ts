import { expect, test } from "vitest";
import { agreementTable } from "../src/table.ts";

test("the table gives r, bias and differences over the recordings that both programs measured", () => {
  const pairs = [
    [1, 2],
    [2, 1],
    [3, 6],
    [Number.NaN, 4],
  ].map(([vq, praat]) => ({ vq: { hnr: vq }, praat: { hnr: praat } }));
  // r = 4 / √(2·14)
  expect(agreementTable(pairs, ["hnr"]).split("\n")[2]).toBe("| `hnr` | 3 | 0.7559 | -1.000 | 1.667 | 3.000 |");
});
