import { expect, test } from "vitest";
import { readDocument } from "../src/config/document.ts";
import { readCorpus } from "../src/corpus/corpus.ts";
import { sheetsIn } from "../src/corpus/sheets.ts";
import { describeRatings } from "../src/index.ts";
import { workshop } from "./workshop.ts";

const TABLE = "file,speaker,quality,A,B,C\na.wav,1,breathy,1,2,1\nb.wav,2,modal,3,4,\nc.wav,3,tense,1,3,5\n";
const LONG =
  "File,Rater,Value\n.\\a.wav,A,1\na.wav,B,2\nA.WAV,C,1\nb.wav,A,3\nb.wav,B,4\nb.wav,C,NA\nc.wav,A,1\nc.wav,B,3\nc.wav,C,5\n";
const SCALE = "scale: { breathy: 1, modal: 3, tense: 5 }";
/** By the paper's Figure 7. */
const MEMBERSHIPS = [5 / 6, 1 / 6, 0, 0, 0.75, 0.25, 1 / 3, 1 / 3, 1 / 3].map((share) => expect.closeTo(share, 9));

function corpusOf(yaml: string, files = {}) {
  const { at } = workshop({ "t.csv": TABLE, "r.csv": LONG, ...files });
  const { data, fault } = readDocument(`corpus: { table: t.csv }\n${yaml}`, "study.yaml");
  return readCorpus(sheetsIn(at("")), { ...data, fault });
}

test.each([
  ["long", "file: r.csv", LONG],
  ["wide", "file: r.csv", "file;A;B;C\na.wav;1;2;1\nb.wav;3;4;\nc.wav;1;3;5\n"],
  ["in the corpus", "raters: [A, B, C]", ""],
  [
    "by name",
    "file: r.csv",
    "file,A,B,C\na.wav,Breathy,breathy/modal,breathy\nb.wav,modal,modal/tense,\nc.wav,breathy,modal,tense\n",
  ],
])("ratings that are %s give the same memberships", async (_, source, ratings) => {
  const { targets } = await corpusOf(`target: { ratings: { ${source}, ${SCALE} } }`, { "r.csv": ratings });
  expect([...targets.memberships]).toEqual(MEMBERSHIPS);
});

test("a range makes the mean a score, and the inclusion rule drops what raters dispute", async () => {
  const scored = await corpusOf("target: { ratings: { file: r.csv, range: [1, 5] } }");
  expect([...scored.targets.scores]).toEqual([4 / 3, 3.5, 3]);
  const agreed = await corpusOf(
    `target: { label: quality, ratings: { file: r.csv, ${SCALE} } }\nsubset: { agreed: true }`,
  );
  expect(agreed.items.map(({ row }) => row)).toEqual([1, 2]);
});

test("a recording without ratings, a stray rating, a duplicate and a value off the scale are reported together", async () => {
  const ratings = "file,rater,value\na.wav,A,1\na.wav,A,2\nb.wav,A,9\nb.wav,B,3\nd.wav,A,3\n";
  const error = await corpusOf(`target: { ratings: { file: r.csv, ${SCALE} } }`, { "r.csv": ratings }).catch(
    (fault) => fault,
  );
  expect(error.message.split("\n").map((line) => line.trim())).toEqual([
    "4 faults need mending:",
    expect.stringMatching(/^r.csv:3 .*already rated "a.wav" on line 2/),
    expect.stringMatching(/^r.csv:4 .*the scale runs from 1 to 5/),
    expect.stringMatching(/^r.csv:6 .*"d.wav" is rated, but is not in t.csv/),
    expect.stringMatching(/^t.csv:4 .*"c.wav" has no target/),
  ]);
});

test("rows without a target are skipped only on request, and are then listed", async () => {
  const { items, skipped } = await corpusOf("target: { score: C, incomplete: skip }");
  expect([items.map(({ row }) => row), skipped.map(({ file }) => file)]).toEqual([[1, 3], ["b.wav"]]);
});

test("memberships that are no shares, and ratings on several scales, are refused", async () => {
  const shares = corpusOf("target: { memberships: [a, b] }", { "t.csv": "speaker,a,b\n1,0.5,0.5\n2,0.5,0.1\n" });
  await expect(shares).rejects.toMatchObject({ message: expect.stringContaining("sum to 0.6"), place: { line: 3 } });
  const scales = corpusOf("target: { ratings: { file: r.csv, range: [0, 3] } }", {
    "r.csv": "file,rater,scale,value\na.wav,A,G,1\na.wav,A,R,2\n",
  });
  await expect(scales).rejects.toThrow("has the scales G, R");
});

test("a table of ratings is described without any options", async () => {
  const { at } = workshop({
    "votes.csv": "item,A,B\n1,x,x\n2,y,Y\n3,x,y\n4,y,y\n",
    "slip.csv": "item,A,B\n1,2,l\n2,3,3\n",
  });
  const [{ agreement, classes, items }] = (await describeRatings(at("votes.csv"))).scales;
  // Observed 3/4, and by chance 1/2 · 1/4 + 1/2 · 3/4.
  expect(agreement.twoRaters.kappa.value).toBeCloseTo(0.5, 9);
  expect([classes.map((name) => name.toLowerCase()), items[2].memberships]).toEqual([
    ["x", "y"],
    [0.5, 0.5],
  ]);
  await expect(describeRatings(at("slip.csv"))).rejects.toThrow('"B" has "l" where others have numbers');
});
