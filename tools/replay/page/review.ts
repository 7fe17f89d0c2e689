/// <reference lib="dom" />
// The panel that says how a solution's output or transcript differs from the right one.
import type { Film } from "../../kit/film/film.ts";
import { type Judged, sumUp } from "../judged.ts";
import type { Controls } from "./controls.ts";
import { byId, cornerOf, setText } from "./dom.ts";
import type { Stage } from "./stage.ts";

const SHOWN = { lines: 30, columns: 60 };

/** Fills the panel for the film on the stage. Gives a function that goes to the first difference. */
export function showReview(
  film: Film,
  judged: Judged | undefined,
  { stage, controls }: { stage: Stage; controls: Controls },
): () => void {
  const { right, cells = [], link, outputs } = film.review ?? {};
  const summary = sumUp(film, judged);
  byId("comparison").hidden = !summary;
  byId("comparison").className = summary?.right ? "right" : "";
  setText("summary", summary?.text);
  setText("link", link?.label);
  byId("link").onclick = (): void => controls.stepTo(link!.step);

  const details = byId<HTMLDetailsElement>("outputs");
  details.hidden = !outputs;
  // On a phone they would push the caption off the screen.
  details.open = !right && cells.length === 0 && innerHeight > 600;
  setText("given", outputs && cornerOf(outputs.given, SHOWN));
  setText("wanted", outputs && cornerOf(outputs.wanted, SHOWN));

  let index: number | undefined;
  function jumpTo(wanted: number): void {
    if (cells.length === 0) return;
    index = (wanted + cells.length) % cells.length;
    if (stage.step !== film.steps) controls.stepTo(film.steps);
    const total = cells.length.toLocaleString("en");
    byId("difference").textContent = `${(index + 1).toLocaleString("en")} of ${total}`;
    stage.view.show(cells[index], { close: true });
    stage.pick(cells[index]);
  }
  byId("differences").hidden = cells.length === 0;
  byId("difference").textContent = "";
  byId("previous-difference").onclick = (): void => jumpTo((index ?? 0) - 1);
  byId("next-difference").onclick = (): void => jumpTo((index ?? -1) + 1);
  return () => jumpTo(0);
}
