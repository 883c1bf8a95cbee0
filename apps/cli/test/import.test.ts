import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workplace } from "./program.ts";

const sheet = (name) => readFileSync(new URL(`fixtures/pvqd/${name}`, import.meta.url));
const SHEETS = {
  "db/Ratings Spreadsheets/Ratings_both_scales.xlsx": sheet("Ratings_both_scales.xlsx"),
  "db/Ratings Spreadsheets/Demographics.xlsx": sheet("Demographics.xlsx"),
};
const AUDIO = {
  "db/Audio Files/Sj1001 ENSS.wav": "",
  "db/Audio Files/PT034_ENSS.wav": "",
  "db/Audio Files/LA5.wav": "",
};

test("vq import pvqd mends the sheets' quirks, derives the memberships, and says what it left out", () => {
  const { vq, read } = workplace({ ...SHEETS, ...AUDIO });
  const { status, stderr } = vq("import", "pvqd", "db");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/no recording.*BL01.*\n.*no ratings.*LA5\.wav/)]);
  // SJ1001's four votes: modal, breathy, tense by CAPE-V, and split.
  expect(read("db/manifest.csv").trim().split(/\r?\n/).slice(1)).toEqual([
    "Audio Files/PT034_ENSS.wav,PT020,PT,M,80,2.5,,,,,,,,,,,,,",
    "Audio Files/Sj1001 ENSS.wav,SJ1001,SJ,F,21,,,1,,0.75,,,23.75,22.5,,,0.375,0.25,0.375",
  ]);
  const ratings = read("db/ratings.csv").trim().split(/\r?\n/);
  expect(ratings).toHaveLength(1 + 6 + 16);
  expect(ratings).toContain("Audio Files/PT034_ENSS.wav,1,2,grbas_grade,2");
});

test("it replaces a user's manifest only when forced, and its paths start where it writes", () => {
  const { vq, read } = workplace({ ...SHEETS, ...AUDIO, "db/manifest.csv": "mine" });
  expect([vq("import", "pvqd", "db").status, read("db/manifest.csv")]).toEqual([2, "mine"]);
  expect(vq("import", "pvqd", "db", "--out", "study").status).toBe(0);
  expect(read("study/manifest.csv")).toContain("\n../db/Audio Files/PT034_ENSS.wav,");
  expect([vq("import", "pvqd", "db", "--force").status, vq("import", "pvqd", "db").status]).toEqual([0, 0]);
});

test.each([
  [AUDIO, 2, /no Ratings_both_scales\.xlsx/],
  [SHEETS, 2, /no recording of PVQD/],
  [{ ...SHEETS, ...AUDIO, "db/Ratings Spreadsheets/Demographics.xlsx": "a,b\n1,2" }, 1, /Participant ID/],
])("an incomplete download is named: %#", (files, status, message) => {
  expect(workplace(files).vq("import", "pvqd", "db")).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
