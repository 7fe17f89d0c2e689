/// <reference lib="dom" />
// Which part of the grid the canvas shows, and the gestures that change it.
import { cellOf, type Grid, type GridSize, isInside, pointOf } from "../../../lib/grid.ts";
import type { Pixel } from "./paint.ts";

/** In CSS pixels. */
const LARGEST_CELL = 120;
const LONGEST_CLICK = 5;
/** A single row of 1,000 cells is drawn this thick, so that it can be seen and clicked. */
const THINNEST_GRID = 4;
/** Below this size a cell is one colour, and a landmark is drawn as large as the next. */
export const SMALLEST_FIGURE = 9;
export const LANDMARK = 18;

/** The zoom and the pan of a grid on a canvas. */
export class View {
  /** CSS pixels a cell, and the place of the grid's corner on the canvas. */
  scale = 1;
  left = 0;
  top = 0;
  #canvas: HTMLCanvasElement;
  #grid: GridSize = { rows: 1, columns: 1 };

  /** The size of the canvas when the view last changed. */
  #width = 0;
  #height = 0;
  #showsAll = true;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** Shows all of the grid, or of a new one. */
  fit(grid?: Grid): void {
    if (grid) this.#grid = grid;
    this.zoom(0);
  }

  /** Keeps the zoom, and the point in the middle, after the canvas has changed its size. */
  resize(): void {
    if (this.#showsAll) return this.fit();
    this.pan(
      (this.#canvas.clientWidth - this.#width) / 2,
      (this.#canvas.clientHeight - this.#height) / 2,
    );
  }

  /** Brings a cell to the middle if it is out of sight or, with `close`, if it is too small to see. */
  show(cell: number, { close }: { close: boolean }): void {
    const zooms = close && this.scale < SMALLEST_FIGURE;
    if (zooms) this.zoom(LANDMARK / this.scale);
    const { x, y } = this.centreOf(cell);
    const inSight = x > 0 && x < this.#width && y > 0 && y < this.#height;
    if (zooms || !inSight) this.pan(this.#width / 2 - x, this.#height / 2 - y);
  }

  /** Zooms about a point of the canvas, by default its centre. */
  zoom(factor: number, about?: Pixel): void {
    const { clientWidth, clientHeight } = this.#canvas;
    const { x, y } = about ?? { x: clientWidth / 2, y: clientHeight / 2 };
    const fitting = Math.min(LARGEST_CELL, this.#fittingScale(this.#margin()));
    const scale = Math.min(LARGEST_CELL, Math.max(fitting, this.scale * factor));
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.#showsAll = scale === fitting;
    this.pan((this.left - x) * growth, (this.top - y) * growth);
  }

  /** Moves the grid, but never off the canvas; a side that fits stays centred. */
  pan(right: number, down: number): void {
    const margin = this.#margin();
    const held = (offset: number, spare: number): number =>
      spare >= 2 * margin ? spare / 2 : Math.min(margin, Math.max(spare - margin, offset));
    this.#width = this.#canvas.clientWidth;
    this.#height = this.#canvas.clientHeight;
    this.left = held(this.left + right, this.#width - this.#grid.columns * this.scale);
    this.top = held(this.top + down, this.#height - this.#grid.rows * this.scale);
  }

  #fittingScale(margin: number): number {
    const { clientWidth, clientHeight } = this.#canvas;
    return Math.min(
      (clientWidth - 2 * margin) / this.#grid.columns,
      (clientHeight - 2 * margin) / this.#grid.rows,
    );
  }

  /** Room at the edge for a landmark, if the grid is so large that it may have any. */
  #margin(): number {
    return this.#fittingScale(LANDMARK / 2) < SMALLEST_FIGURE ? LANDMARK / 2 : 0;
  }

  centreOf(cell: number): Pixel {
    const { row, column } = pointOf(cell, this.#grid);
    return { x: this.left + (column + 0.5) * this.scale, y: this.top + (row + 0.5) * this.scale };
  }

  /** Where the whole grid is drawn. */
  bounds(): Pixel & { width: number; height: number } {
    const [across, down] = [this.#grid.columns * this.scale, this.#grid.rows * this.scale];
    const [width, height] = [Math.max(across, THINNEST_GRID), Math.max(down, THINNEST_GRID)];
    return {
      x: this.left - (width - across) / 2,
      y: this.top - (height - down) / 2,
      width,
      height,
    };
  }

  cellAt(point: Pixel): number | undefined {
    const { x, y, width, height } = this.bounds();
    const row = Math.floor((point.y - y) / height * this.#grid.rows);
    const column = Math.floor((point.x - x) / width * this.#grid.columns);
    return isInside({ row, column }, this.#grid) ? cellOf({ row, column }, this.#grid) : undefined;
  }

  /** Whether any of a cell is on the canvas. */
  shows(cell: number): boolean {
    const [{ x, y }, half] = [this.centreOf(cell), this.scale / 2];
    return x > -half && x < this.#width + half && y > -half && y < this.#height + half;
  }

  *cellsShown(): Generator<number> {
    const { rows, columns } = this.#grid;
    const first = (offset: number): number => Math.max(0, Math.floor(-offset / this.scale));
    const bottom = Math.min(rows, (this.#height - this.top) / this.scale);
    const right = Math.min(columns, (this.#width - this.left) / this.scale);
    for (let row = first(this.top); row < bottom; row++) {
      for (let column = first(this.left); column < right; column++) yield row * columns + column;
    }
  }

  /** Lets a drag pan, and the wheel or two fingers zoom. */
  listen({ onChange, onClick }: { onChange(): void; onClick(point: Pixel): void }): void {
    const canvas = this.#canvas;
    const pixelOf = (event: MouseEvent): Pixel => ({ x: event.offsetX, y: event.offsetY });
    const distance = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);
    const pointers = new Map<number, Pixel>();
    let travelled = 0;

    canvas.onpointerdown = (event): void => {
      travelled = pointers.size > 0 ? Infinity : 0;
      pointers.set(event.pointerId, pixelOf(event));
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event): void => {
      const [before, now] = [pointers.get(event.pointerId), pixelOf(event)];
      if (!before) return;
      const other = [...pointers.values()].find((point) => point !== before);
      if (other) {
        this.zoom(distance(now, other) / (distance(before, other) || 1), other);
      } else this.pan(now.x - before.x, now.y - before.y);
      travelled += distance(before, now);
      pointers.set(event.pointerId, now);
      onChange();
    };
    canvas.onpointerup = canvas.onpointercancel = (event): void => {
      const clicked = pointers.delete(event.pointerId) &&
        event.type === "pointerup";
      if (clicked && travelled <= LONGEST_CLICK) {
        onClick(pixelOf(event));
      }
    };
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(2 ** (-event.deltaY / (event.deltaMode ? 8 : 250)), pixelOf(event));
      onChange();
    }, { passive: false });
  }
}
