/// <reference lib="dom" />
// This panel says how a solution's output or transcript differs from the right one.
import type { Place } from "../../../lib/errors.ts";
import type { Outputs } from "../../kit/compare.ts";
import { type Excerpt, excerptOf } from "../../kit/excerpt.ts";
import type { Film } from "../../kit/film/film.ts";
import { type Judged, sumUp } from "../judged.ts";
import type { Controls } from "./controls.ts";
import { byId, setText } from "./dom.ts";
import type { Stage } from "./stage.ts";

function showExcerpt(id: string, excerpt: Excerpt | undefined): void {
  const box = byId(id);
  box.parentElement!.hidden = !excerpt;
  box.previousElementSibling!.textContent = excerpt?.title ?? "";
  box.textContent = excerpt?.lines.join("\n") || "(nothing)";
}

/** The box may have room for only a part of the excerpt. */
function scrollToCaret(id: string, { lines }: Excerpt): void {
  const box = byId(id);
  const row = lines.findIndex((line) => line.trim() === "^");
  const columns = Math.max(...lines.map(({ length }) => length));
  box.scrollTop = row / lines.length * box.scrollHeight - box.clientHeight / 2;
  box.scrollLeft = (lines[row]?.length ?? 0) / columns * box.scrollWidth - box.clientWidth / 2;
}

/** This shows the same part of each output as the terminal does. */
function showOutputs({ wanted, given, at }: Outputs & { at?: Place }): void {
  const centre = given.trim() === "" ? undefined : at;
  const window = { centre, caret: centre !== undefined };
  const excerpts = Object.entries({
    wanted: excerptOf("Wanted", wanted, window),
    given: excerptOf("Yours", given, window),
  });
  for (const [id, excerpt] of excerpts) showExcerpt(id, excerpt);
  const scroll = (): void => excerpts.forEach(([id, excerpt]) => scrollToCaret(id, excerpt));
  byId("outputs").ontoggle = scroll;
  scroll();
}

/** This fills the panel for the film. The function that it gives goes to the first difference. */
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
  showExcerpt("stderr", judged?.stderr);
  setText("link", link?.label);
  byId("link").onclick = (): void => controls.stepTo(link!.step);

  const details = byId<HTMLDetailsElement>("outputs");
  details.hidden = !outputs;
  // On a phone, the two outputs would push the caption off the screen.
  details.open = !right && cells.length === 0 && innerHeight > 600;
  if (outputs) showOutputs(outputs);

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
  function jumpAndExplain(wanted: number): void {
    jumpTo(wanted);
    byId("note").scrollIntoView({ block: "nearest" });
  }
  byId("previous-difference").onclick = (): void => jumpAndExplain((index ?? 0) - 1);
  byId("next-difference").onclick = (): void => jumpAndExplain((index ?? -1) + 1);
  return () => jumpTo(0);
}
