import { stopPlaying } from "../audio/player.ts";
import { engineOnDemand } from "../engine/start.ts";
import { attempt, button, connect, counted, download, part, say, type View } from "../page.ts";
import { isRated, planSitting, ratingsTable } from "./listening-test.ts";
import { SCALES } from "./scales.ts";
import { createSetup } from "./setup.ts";
import { changeTest, discardTest, storedTest } from "./store.ts";
import { createTrialScreen } from "./trial.ts";

/** The listening test. What it shows always follows from what is stored. */
export function rateView(root: HTMLElement): View {
  const engine = engineOnDemand();
  const [setup, trial, done] = ["setup", "trial", "done"].map((name) => part(root, name));
  const choose = createSetup(setup, engine, render);
  const showTrial = createTrialScreen(trial, engine, render);

  function render(): void {
    const test = storedTest();
    const sitting = test?.sittings.at(-1);
    const screen = !sitting ? setup : sitting.position < sitting.trials.length ? trial : done;
    const isNew = screen.hidden;
    for (const other of [setup, trial, done]) other.hidden = other !== screen;
    part(root, "keeping").hidden = !test;
    if (!test) return;
    showTrial(test);
    if (isNew) (screen === trial ? trial : part(done, "h2")).focus();
    if (isNew && screen === done) stopPlaying();
    const tallies = test.sittings.map(({ rater, trials }) => {
      const rated = trials.filter((one) => isRated(SCALES[test.scale], one));
      return `${rater} rated ${rated.length} of ${trials.length}.`;
    });
    part(root, "tally").textContent = tallies.join(" ");
    const isWhole = sitting?.trials.every((one) => isRated(SCALES[test.scale], one));
    button(done, "review").textContent = isWhole ? "Back to the last recording" : "Back to the first unrated one";
  }

  const form = part<HTMLFormElement>(done, "form");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(root, () => {
      const rater = String(new FormData(form).get("rater")).trim();
      changeTest((test) => {
        const isTaken = test.sittings.some((sitting) => sitting.rater.toLowerCase() === rater.toLowerCase());
        if (isTaken) throw new Error("that rater has done this test. Give another name");
        test.sittings.push(planSitting(test, rater));
      });
      form.reset();
      render();
    });
  });

  connect(root, {
    review(): void {
      changeTest((test) => {
        const sitting = test.sittings[test.sittings.length - 1];
        const unrated = sitting.trials.findIndex((one) => !isRated(SCALES[test.scale], one));
        sitting.position = unrated < 0 ? sitting.trials.length - 1 : unrated;
      });
      render();
    },
    export(): void {
      const test = storedTest();
      if (test) download("ratings.csv", ratingsTable(test));
    },
    async discard(): Promise<void> {
      const trials = storedTest()?.sittings.flatMap((sitting) => sitting.trials) ?? [];
      const count = trials.reduce((sum, { ratings }) => sum + Object.keys(ratings).length, 0);
      if (!confirm(`Delete ${counted(count, "rating")} and the copies of the recordings from this browser?`)) return;
      stopPlaying();
      await discardTest();
      say(root);
      render();
    },
  });
  addEventListener("storage", () => attempt(root, render));
  attempt(root, render);

  return { take: (files) => void (setup.hidden || attempt(root, () => choose(files))), leave: stopPlaying };
}
