/// <reference lib="dom" />
// The page's script. `deno task build` bundles it, with the parts of lib/ that it uses, into
// script.generated.js. The user's text is only ever set as text.
import { InputError } from "../../../lib/errors.ts";
import { decode } from "../../../lib/text.ts";
import type { FilmPlan } from "../../kit/film/film.ts";
import { FILMS } from "../../problems/films.ts";
import { judgedOn } from "../judged.ts";
import { type NamedText, type PageData, tooLargeForPage } from "../page_data.ts";
import { Controls } from "./controls.ts";
import { byId } from "./dom.ts";
import { listenForCases, type ShownCase } from "./paste.ts";
import { showReview } from "./review.ts";
import { Stage } from "./stage.ts";
import { keptOverReload, PAGE_VERSION } from "./storage.ts";

/** Where the user is, which a reload keeps. */
interface Bookmark {
  readonly map: number;
  readonly step?: number;
  /** Absent while the page's own case is open. */
  readonly pasted?: ShownCase;
}

const maps = byId<HTMLSelectElement>("map");
const stage = new Stage();
const controls = new Controls(stage);
let shown: ShownCase;
let plans: FilmPlan[];

/** Opens a map at a step or, by default, where it went wrong. */
function openMap(step?: number): void {
  controls.pause();
  const plan = plans[maps.selectedIndex];
  const film = plan.make();
  const source = shown.attempt ? `, with ${shown.attempt.name}` : "";
  byId("about").textContent = `${plan.rows}×${plan.columns}${source}`;
  const showFirstDifference = showReview(film, judgedOn(plans, maps.selectedIndex, shown.judged), {
    stage,
    controls,
  });
  stage.open(film, Math.min(film.steps, step ?? (film.review ? film.steps : 0)));
  if (stage.step === film.steps) showFirstDifference();
}

/** Throws an `InputError`, and changes nothing, if the case is bad or too large. */
function openCase(next: ShownCase, { map, step }: Partial<Bookmark> = {}): void {
  const attempt = next.attempt && { ...next.attempt, wasStopped: next.judged?.wasStopped };
  const nextPlans = FILMS[next.problem](next.input, attempt);
  const tooLarge = tooLargeForPage(nextPlans);
  if (tooLarge) throw new InputError(tooLarge);
  shown = next;
  plans = nextPlans;

  byId("title").textContent = shown.problem;
  document.title = `${shown.problem} replay`;
  maps.replaceChildren(
    ...plans.map(({ failed }, i) =>
      new Option(`Map ${i + 1} of ${plans.length}${failed ? " (failed)" : ""}`)
    ),
  );
  maps.hidden = plans.length === 1;
  maps.selectedIndex = map ?? Math.max(0, plans.findIndex(({ failed }) => failed));
  openMap(step);
}

async function unzipped({ name, text }: NamedText): Promise<NamedText> {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  // A BOM that the solution has printed is a part of its output, which `text()` would drop.
  return { name, text: decode(new Uint8Array(await new Response(stream).arrayBuffer())) };
}

async function start(): Promise<void> {
  const { problem, input, transcript, output, judged, map }: PageData = JSON.parse(
    byId("data").textContent,
  );
  const own = { problem, input, judged, attempt: output ? await unzipped(output) : transcript };
  const bookmark = keptOverReload(`place ${PAGE_VERSION}`, (): Bookmark => ({
    map: maps.selectedIndex,
    step: stage.step,
    pasted: shown === own ? undefined : shown,
  }));
  openCase(bookmark?.pasted ?? own, bookmark ?? { map });

  maps.onchange = (): void => openMap();
  listenForCases(openCase, { current: () => shown, own });
}

start();
