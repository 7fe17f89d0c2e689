/// <reference lib="dom" />
// This file keeps the step and the picked cell that the page shows.
import { pointOf } from "../../../lib/grid.ts";
import {
  cellFor,
  type Explanation,
  type Film,
  type Frame,
  type Insight,
} from "../../kit/film/film.ts";
import { nameCell } from "../../kit/wording.ts";
import { drawBoard, type Scene, SMALLEST_LABEL } from "./board.ts";
import { byId, setText } from "./dom.ts";
import { type Landmark, landmarksOf } from "./landmarks.ts";
import { legendOf } from "./legend.ts";
import { View } from "./view.ts";

/** This is a picked cell. If "Next cell" can go through several cells, `among` lists them. */
interface Pick {
  readonly cell: number;
  readonly explanation: Explanation;
  readonly among?: readonly number[];
}

/** The stage shows one film at one step: the board, its caption, and a note on the picked cell. */
export class Stage implements Scene {
  readonly canvas = byId<HTMLCanvasElement>("board");
  readonly view = new View(this.canvas);
  film!: Film;
  frame!: Frame;
  landmarks: Landmark[] = [];
  step = 0;
  insight: Insight | undefined;
  #pick: Pick | undefined;

  get picked(): number | undefined {
    return this.#pick?.cell;
  }

  open(film: Film, step: number): void {
    this.film = film;
    this.#pick = undefined;
    byId<HTMLInputElement>("slider").max = String(film.steps);
    this.showLegend();
    byId("asking").hidden = !film.asksEarlier;
    byId<HTMLFormElement>("cell").reset();
    const { grid } = film.frame(step);
    byId<HTMLInputElement>("row").max = String(grid.rows);
    byId<HTMLInputElement>("column").max = String(grid.columns);
    const least = film.needsLabels ? grid.rows * (SMALLEST_LABEL + 2) : 0;
    this.canvas.parentElement!.style.minHeight = `${least}px`;
    this.view.fit(grid);
    this.goTo(step);
  }

  showLegend(): void {
    byId("legend").replaceChildren(...legendOf(this.film));
  }

  goTo(step: number): void {
    this.step = Math.max(0, Math.min(this.film.steps, step));
    this.frame = this.film.frame(this.step);
    this.landmarks = landmarksOf(this.film, this.frame);
    byId<HTMLInputElement>("slider").value = String(this.step);
    byId("counter").textContent = `${this.step} / ${this.film.steps}`;
    byId("caption").textContent = this.frame.caption;
    setText("lead", this.frame.link?.label);
    this.#explain();
  }

  pick(cell: number | undefined, among?: readonly number[]): void {
    this.#pick = cell === undefined
      ? undefined
      : { cell, explanation: this.#explanationOf(cell), among };
    if (cell !== undefined) {
      const { row, column } = pointOf(cell, this.frame.grid);
      byId<HTMLInputElement>("row").value = String(row + 1);
      byId<HTMLInputElement>("column").value = String(column + 1);
    } else byId<HTMLFormElement>("cell").reset();
    this.#explain();
  }

  /** This goes back a step, and picks one of the cells that caused the current one. */
  askEarlier(): void {
    const cells = this.insight?.earlier;
    if (!cells) return;
    this.goTo(this.step - 1);
    // We prefer a cell from which the user can go back once more.
    const goesOn = (cell: number): boolean =>
      this.film.explain!(this.step, cell)!(this.step)!.earlier !== undefined;
    this.pick(cells.find(goesOn) ?? cells[0], cells);
  }

  askNext(): void {
    const { cell, among } = this.#pick ?? {};
    if (among) this.pick(among[(among.indexOf(cell!) + 1) % among.length], among);
  }

  draw(): void {
    drawBoard(this.canvas, this);
  }

  #explanationOf(cell: number): Explanation {
    const { film, frame, step } = this;
    const look = film.looks.find((look) => cellFor(look) === frame.grid.cells[cell])!;
    const explanation = film.explain?.(step, cell);
    if (explanation && !look.mark) return explanation;

    const pieces = frame.pieces.filter((piece) => piece.cell === cell).map(({ look }) => look);
    const things = pieces.length > 0 && !look.figure ? pieces : [look, ...pieces];
    const number = film.labels?.[cell] ? `, cell ${film.labels[cell]}` : "";
    const names = things.map(({ name }) => name).join("; ");
    const remark = film.remarkOn?.(cell, step) ?? "";
    // An explanation already says which cell this is, so we do not repeat that.
    const text = explanation
      ? `Here ${names}. ${remark}`
      : `That is ${nameCell(cell, frame.grid)}${number}: ${names}. ${remark}`;
    return (now) => {
      const insight = explanation?.(now);
      return now === step
        ? { ...insight, text: `${text.trim()} ${insight?.text ?? ""}`.trim() }
        : insight;
    };
  }

  #explain(): void {
    this.insight = this.#pick?.explanation(this.step);
    if (!this.insight) this.#pick = undefined;
    const { cell, among } = this.#pick ?? {};
    if (cell !== undefined) this.view.show(this.insight!.follow ?? cell, { close: false });

    byId("note").textContent = this.insight?.text ?? this.film.hint ?? "";
    // We never hide or truly disable these buttons, so that they keep their places and the focus.
    const hasNext = among !== undefined && among.length > 1;
    byId("earlier").ariaDisabled = String(!this.insight?.earlier);
    byId("next-cell").ariaDisabled = String(!hasNext);
    byId("next-cell").textContent = hasNext
      ? `Next cell (${among.indexOf(cell!) + 1}/${among.length})`
      : "Next cell";
    this.draw();
  }
}
