import { COLORS, INK, STYLE } from "@vq/report";
import { ANALYSIS_STYLE } from "@vq/report/analysis";
import { analyseView } from "./analyse/view.ts";
import { droppedFiles } from "./dropped.ts";
import { liveView } from "./live/view.ts";
import { attempt, part, type View } from "./page.ts";
import { rateView } from "./rate/view.ts";

const colors = Object.entries({ ...INK, signal: COLORS[4] }).map(([name, color]) => `--${name}:${color}`);
// First in the page, so that the studio's own style sheet can overrule it.
document.head.prepend(
  Object.assign(document.createElement("style"), {
    textContent: `:root{${colors.join(";")}}${STYLE}${ANALYSIS_STYLE}`,
  }),
);

const views = new Map<string, View>([
  ["#analyse", analyseView(part(document, "#analyse"))],
  ["#live", liveView(part(document, "#live"))],
  ["#rate", rateView(part(document, "#rate"))],
]);
const shown = (): string => (views.has(location.hash) ? location.hash : "#analyse");

function route(): void {
  for (const [id, view] of views) {
    const isShown = id === shown();
    if (!isShown) view.leave();
    part(document, id).hidden = !isShown;
    part(document, `nav a[href='${id}']`).ariaCurrent = isShown ? "page" : null;
  }
  scrollTo(0, 0);
}
addEventListener("hashchange", route);
route();

addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  const [id, transfer] = [shown(), event.dataTransfer];
  if (!transfer?.types.includes("Files")) return;
  attempt(part(document, id), async () => {
    const files = await droppedFiles(transfer);
    if (files.length === 0) throw new Error("there are no recordings in that folder");
    views.get(id)?.take?.(files);
  });
});
