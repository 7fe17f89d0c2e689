/// <reference lib="dom" />
// The buttons, the slider, the keys and the pointer.
import { add, cellOf, isInside, type Point, pointOf, STEP } from "../../../lib/grid.ts";
import { cellClicked } from "./board.ts";
import { byId } from "./dom.ts";
import type { Stage } from "./stage.ts";

const PAN = 80;
const ARROWS: Record<string, Point> = {
  ArrowUp: STEP.N,
  ArrowRight: STEP.E,
  ArrowDown: STEP.S,
  ArrowLeft: STEP.W,
};

/** Plays and steps through the film on a stage, and picks its cells. */
export class Controls {
  #stage: Stage;
  #speed = byId<HTMLSelectElement>("speed");
  /** While playing, the next animation frame. */
  #playing: number | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    const { view, canvas } = stage;
    const viewing = (change: () => void) => (): void => {
      change();
      stage.draw();
    };
    /** Each action, by its button's id if it has one, and its keys. */
    const actions: [id: string, keys: string[], action: () => void][] = [
      ["play", [" "], () => this.#playing === undefined ? this.#play() : this.pause()],
      ["first", ["Home"], () => this.stepTo(0)],
      ["back", ["ArrowLeft"], () => this.stepTo(stage.step - 1)],
      ["next", ["ArrowRight"], () => this.stepTo(stage.step + 1)],
      ["last", ["End"], () => this.stepTo(stage.film.steps)],
      ["zoom-in", ["+", "="], viewing(() => this.#zoomIn())],
      ["zoom-out", ["-"], viewing(() => view.zoom(0.5))],
      ["fit", ["0"], viewing(() => view.fit())],
      ["lead", [], () => this.stepTo(stage.frame.link!.step)],
      ["earlier", [], () => stage.askEarlier()],
      ["next-cell", [], () => stage.askNext()],
      ["", ["Escape"], () => stage.pick(undefined)],
      ["", ["ArrowUp"], () => this.#changeSpeed(1)],
      ["", ["ArrowDown"], () => this.#changeSpeed(-1)],
    ];
    for (const [key, { row, column }] of Object.entries(ARROWS)) {
      actions.push(["", [`Shift+${key}`], viewing(() => view.pan(-PAN * column, -PAN * row))]);
    }
    for (const [id, , action] of actions) if (id) byId(id).onclick = action;

    onkeydown = (event: KeyboardEvent): void => {
      const key = (event.shiftKey && event.key in ARROWS ? "Shift+" : "") + event.key;
      if (belongsToBrowser(event, key)) return;
      const onBoard = event.target === canvas && key in ARROWS;
      const action = onBoard
        ? () => this.#movePick(ARROWS[key])
        : actions.find(([, keys]) => keys.includes(key))?.[2];
      if (!action) return;
      event.preventDefault();
      action();
    };
    const slider = byId<HTMLInputElement>("slider");
    slider.oninput = (): void => this.stepTo(slider.valueAsNumber);
    byId("cell").onsubmit = (event): void => {
      event.preventDefault();
      const [row, column] = ["row", "column"].map((id) =>
        byId<HTMLInputElement>(id).valueAsNumber - 1
      );
      const cell = cellOf({ row, column }, stage.frame.grid);
      view.show(cell, { close: true });
      stage.pick(cell);
      canvas.scrollIntoView({ block: "nearest" });
    };

    // After a click the arrows still step. They move the pick only if Tab has led to the board.
    canvas.onmousedown = (event): void => {
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
    };
    view.listen({
      onChange: () => stage.draw(),
      onClick: (point) => {
        stage.pick(cellClicked(point, stage));
        // On a phone the explanation may lie below the screen.
        if (stage.insight) byId("note").scrollIntoView({ block: "nearest" });
      },
    });
    // The first call may come before there is a film.
    new ResizeObserver(() => stage.frame && viewing(() => view.resize())()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = viewing(() => stage.showLegend());
  }

  stepTo(step: number): void {
    this.pause();
    this.#stage.goTo(step);
  }

  pause(): void {
    cancelAnimationFrame(this.#playing ?? 0);
    this.#playing = undefined;
    byId("play").textContent = "Play";
    for (const id of ["caption", "note"]) byId(id).ariaLive = "polite";
  }

  #play(): void {
    const stage = this.#stage;
    if (stage.step === stage.film.steps) stage.goTo(0);
    byId("play").textContent = "Pause";
    for (const id of ["caption", "note"]) byId(id).ariaLive = "off";
    let before = performance.now();
    let due = 0;
    const tick = (): void => {
      const now = performance.now();
      due += Math.min(now - before, 250) / 1000 * Number(this.#speed.value);
      if (due >= 1) stage.goTo(stage.step + Math.floor(due));
      before = now;
      due %= 1;
      if (stage.step === stage.film.steps) this.pause();
      else this.#playing = requestAnimationFrame(tick);
    };
    this.#playing = requestAnimationFrame(tick);
  }

  #changeSpeed(by: number): void {
    const speed = this.#speed;
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  }

  /** Zooms on the picked cell or the rarest thing, if one is in sight. */
  #zoomIn(): void {
    const { view, picked, landmarks } = this.#stage;
    const focus = [picked, ...landmarks.map(({ cell }) => cell)].find((cell) =>
      cell !== undefined && view.shows(cell)
    );
    view.zoom(2, focus === undefined ? undefined : view.centreOf(focus));
  }

  /** With no cell picked, begins at the rarest thing. */
  #movePick(step: Point): void {
    const { picked, landmarks, frame: { grid } } = this.#stage;
    if (picked === undefined) return this.#stage.pick(landmarks[0]?.cell ?? 0);
    const next = add(pointOf(picked, grid), step);
    if (isInside(next, grid)) this.#stage.pick(cellOf(next, grid));
  }
}

/** The browser keeps its shortcuts, and a control keeps the keys that work it. */
function belongsToBrowser(
  { target, ctrlKey, metaKey, altKey }: KeyboardEvent,
  key: string,
): boolean {
  const isIn = (selector: string): boolean => (target as Element).closest?.(selector) !== null;
  if (ctrlKey || metaKey || altKey || byId<HTMLDialogElement>("paste").open) return true;
  if (isIn("input[type=number], pre")) return key !== "Escape";
  if (key === " ") return isIn("button, select, summary");
  return (key === "ArrowUp" || key === "ArrowDown") && isIn("select");
}
