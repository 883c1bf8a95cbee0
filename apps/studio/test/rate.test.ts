import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planSitting } from "../src/rate/listening-test.ts";
import { browserTest, filesOf, saved, sees, useBrowser, vowelWav, workplace } from "./browser.ts";

const open = useBrowser();

async function begin(page, files, { scale, repeats }) {
  await page.setInputFiles("#rate [data-is=files]", filesOf(files));
  await sees(page, "[data-is=chosen]", /^\d+ recording/);
  await page.getByLabel(scale).check();
  await page.getByLabel("Repeats").selectOption(repeats);
  await page.getByLabel("Your name or code").fill("Åsa");
  await page.keyboard.press("Enter");
}

async function heard(page, number) {
  await sees(page, "[data-is=trial] h2", `Recording ${number} of`);
  await page.locator(".choices button:enabled").first().waitFor();
}

/** Stands in for ears: the length of what was played last tells which recording it was. */
function overhear() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.played = this.buffer.duration;
    start.call(this);
  };
}

browserTest(
  "ratings survive a reload, and lead to a model that the studio applies as the command line does",
  async () => {
    const points = [1, 3, 5, 1, 3, 5];
    const secondsOf = (at) => 0.4 + at / 20;
    const names = points.map((_, at) => `secret ${at}.wav`);
    const voices = points.map((point, at) =>
      vowelWav({ quality: (point - 3) / 2, seconds: secondsOf(at), paddingSeconds: 0, seed: at }),
    );
    const files = Object.fromEntries(names.map((name, at) => [name, voices[at]]));
    const page = await open("#rate");
    await page.addInitScript(overhear);
    await page.reload();
    await begin(page, files, { scale: "Five points", repeats: "A quarter of the recordings" });

    for (const rater of ["Åsa", "Ben"]) {
      for (let trial = 1; trial <= 8; trial++) {
        await heard(page, trial);
        await page.keyboard.press("Space");
        const played = await page.evaluate(() => window.played);
        expect(await page.content()).not.toContain("secret");
        await page.keyboard.press(String(points[points.findIndex((_, at) => Math.abs(secondsOf(at) - played) < 0.02)]));
        if (trial === 3 && rater === "Åsa") await page.reload();
      }
      await sees(page, "[data-is=tally]", `${rater} rated 8 of 8.`);
      if (rater === "Ben") break;
      await page.getByLabel("Next rater").fill("Ben");
      await page.keyboard.press("Enter");
    }

    const { vq, at, read } = workplace({
      ...files,
      "ratings.csv": await saved(page, "Export ratings"),
      "manifest.csv": ["file,speaker", ...names.map((name, at) => `${name},${at < 3 ? "a" : "b"}`)].join("\n"),
      "study.yaml": `corpus: { manifest: manifest.csv }
target: { ratings: { file: ratings.csv, scale: { breathy: 1, modal: 3, tense: 5 } } }
features: [naq, h1h2]
models: { mine: [zscore, f2svm] }
validation: { leaveOut: speaker }`,
    });
    const [{ items }] = JSON.parse(vq("ratings", "ratings.csv", "--json").stdout);
    expect(items.map(({ item, raters, mean }) => [item, raters, mean]).sort()).toEqual(
      names.map((name, at) => [name, 2, points[at]]),
    );
    expect(vq("run", "study.yaml", "--out", "results", "--workers", "1")).toMatchObject({ status: 0 });
    expect(vq("train", "study.yaml", "--out", "model.json", "--workers", "1")).toMatchObject({ status: 0 });

    await page.getByRole("link", { name: "Analyse" }).click();
    await page.setInputFiles("#analyse [data-is=files]", at(names[0]));
    writeFileSync(at("wrong.json"), "{}");
    await page.setInputFiles("[data-is=model-file]", at("wrong.json"));
    await sees(page, "[role=alert]", "this is not a vq model");
    await page.setInputFiles("[data-is=model-file]", at("model.json"));
    await sees(page, ".headline", /Your model says.*breathy/);
    vq("analyze", names[0], "--model", "model.json", "--out", "out.csv");
    expect(String(await saved(page, "Export CSV"))).toBe(read("out.csv"));
  },
);

browserTest("GRBAS takes five keys, keeps half an answer over a reload, and can be corrected", async () => {
  const page = await open("#rate");
  await begin(page, { "a.wav": vowelWav(), "notes.wav": "no sound" }, { scale: "GRBAS", repeats: "None" });
  await heard(page, 1);
  await page.keyboard.type("291");
  await page.reload();
  await heard(page, 1);
  await page.keyboard.type("003");
  await page.getByRole("button", { name: "Back to the last recording" }).click();
  await heard(page, 1);
  await page.getByRole("group", { name: "Asthenia" }).getByRole("button", { name: "slight" }).click();
  const table = await saved(page, "Export ratings");
  const rows = ["grade,2", "roughness,1", "breathiness,0", "asthenia,1", "strain,3"].map(
    (row) => `a.wav,Åsa,1,${row},1\n`,
  );
  expect(String(table)).toBe(`\ufefffile,rater,trial,scale,value,order\n${rows.join("")}`);
  expect(JSON.parse(workplace({ "r.csv": table }).vq("ratings", "r.csv", "--json").stdout)).toHaveLength(5);

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Discard this test" }).click();
  await sees(page, "h2", "A listening test");
});

browserTest("a half-rated recording is not counted, and the rater can go back to it alone", async () => {
  const page = await open("#rate");
  await begin(page, { "a.wav": vowelWav(), "b.wav": vowelWav() }, { scale: "GRBAS", repeats: "None" });
  await heard(page, 1);
  await page.keyboard.type("11");
  await page.getByRole("button", { name: "Skip" }).click();
  await heard(page, 2);
  await page.keyboard.type("22222");
  await sees(page, "[data-is=tally]", "Åsa rated 1 of 2.");
  await page.getByRole("button", { name: "Back to the first unrated one" }).click();
  await heard(page, 1);
  await page.keyboard.type("111");
  await sees(page, "[data-is=tally]", "Åsa rated 2 of 2.");
});

test("every rater hears each recording, and the same repeats, never twice in a row", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.constantFrom(0, 0.1, 1), fc.string(), (count, repeats, seed) => {
      const names = Array.from({ length: count }, (_, at) => String(at));
      const [one, other] = ["A", "B"].map((rater) => planSitting({ seed, names, repeats }, rater).trials);
      const heardAs = (trials, time) =>
        trials.flatMap(({ recording, hearing }) => (hearing === time ? String(recording) : [])).sort();
      expect(heardAs(one, 1)).toEqual(names.toSorted());
      expect(heardAs(one, 2)).toHaveLength(Math.ceil(repeats * count));
      expect(heardAs(other, 2)).toEqual(heardAs(one, 2));
      expect(one.filter(({ recording }, at) => recording === one[at - 1]?.recording)).toEqual([]);
      if (count > 12) expect(other).not.toEqual(one);
    }),
  );
});
