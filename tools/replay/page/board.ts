/// <reference lib="dom" />
// Draws a frame through a view. The work follows the pixels shown, not the cells.
import { pointOf } from "../../../lib/grid.ts";
import {
  cellFor,
  type Film,
  type Frame,
  type Insight,
  type Line,
  type Look,
} from "../../kit/film/film.ts";
import type { Landmark } from "./landmarks.ts";
import { colourOf, drawStroke, newCanvas, type Pixel, spriteOf } from "./paint.ts";
import { LANDMARK, SMALLEST_FIGURE, type View } from "./view.ts";

/** In CSS pixels: below this a cell has no label. */
export const SMALLEST_LABEL = 16;
const SMALLEST_SEEN = 3;

export interface Scene {
  readonly film: Film;
  readonly frame: Frame;
  readonly landmarks: readonly Landmark[];
  /** The picked cell, and what is drawn to explain it. */
  readonly picked?: number;
  readonly insight?: Insight;
  readonly view: View;
}

/** The cell that a click means: a landmark drawn there, or else the cell itself. */
export function cellClicked(point: Pixel, { view, landmarks }: Scene): number | undefined {
  const distance = ({ cell }: Landmark): number =>
    Math.hypot(view.centreOf(cell).x - point.x, view.centreOf(cell).y - point.y);
  const [nearest] = landmarks.toSorted((a, b) => distance(a) - distance(b));
  return view.scale < SMALLEST_FIGURE && nearest &&
      distance(nearest) <= LANDMARK / 2
    ? nearest.cell
    : view.cellAt(point);
}

export function drawBoard(
  canvas: HTMLCanvasElement,
  { film, frame, landmarks, picked, insight, view }: Scene,
): void {
  const { cells } = frame.grid;
  const ratio = devicePixelRatio;
  canvas.width = canvas.clientWidth * ratio;
  canvas.height = canvas.clientHeight * ratio;
  const pen = canvas.getContext("2d")!;
  const size = view.scale * ratio;
  const [left, top] = [view.left * ratio, view.top * ratio];
  const cornerOf = (cell: number): Pixel => {
    const { row, column } = pointOf(cell, frame.grid);
    return { x: Math.round(left + column * size), y: Math.round(top + row * size) };
  };
  const stamp = (cell: number, sprite: HTMLCanvasElement): void =>
    pen.drawImage(sprite, cornerOf(cell).x, cornerOf(cell).y);
  const sprite = (look: Look, letter?: string): HTMLCanvasElement =>
    spriteOf(look, { size: Math.ceil(size), letter });

  if (view.scale < SMALLEST_FIGURE) {
    pen.imageSmoothingEnabled = size < 2;
    pen.imageSmoothingQuality = "medium";
    const { x, y, width, height } = view.bounds();
    pen.drawImage(pixelsOf(film, frame), x * ratio, y * ratio, width * ratio, height * ratio);
    if (view.scale < SMALLEST_SEEN) drawHalos(pen, { landmarks, view });
    for (const { cell, look, room } of landmarks.toReversed()) {
      // Where a cell itself is too small to see, neighbours had better overlap than vanish.
      const least = view.scale < SMALLEST_SEEN ? SMALLEST_FIGURE : 0;
      const side = Math.floor(Math.min(LANDMARK, Math.max(least, room * view.scale)) * ratio);
      const { x, y } = view.centreOf(cell);
      pen.drawImage(
        spriteOf(look.mark ? look : { ...look, ground: undefined }, { size: side }),
        Math.round(x * ratio - side / 2),
        Math.round(y * ratio - side / 2),
      );
    }
  } else {
    const sprites = new Map(film.looks.map((look) => [cellFor(look), sprite(look)]));
    for (const cell of view.cellsShown()) stamp(cell, sprites.get(cells[cell])!);
  }

  const centreOf = (cell: number): Pixel => ({
    x: cornerOf(cell).x + size / 2,
    y: cornerOf(cell).y + size / 2,
  });
  const lines = view.scale < SMALLEST_FIGURE
    ? []
    : frame.lines.filter(({ from, to }) => view.shows(from) || view.shows(to));
  const inks = new Map(film.strokes.map((stroke) => [stroke, colourOf(stroke.ink)]));
  const trace = ({ from, to, stroke, faint }: Line, colour: string, width?: number): void => {
    pen.globalAlpha = faint ? (width ? 0.7 : 0.45) : 1;
    pen.strokeStyle = colour;
    drawStroke(pen, {
      form: stroke.form,
      from: centreOf(from),
      to: centreOf(to),
      size: Math.max(size, LANDMARK * ratio * Number(width !== undefined)),
      width,
    });
    pen.globalAlpha = 1;
  };
  for (const line of lines) trace(line, inks.get(line.stroke)!);

  // An explanation has an outline, which parts it from a field of stars in either theme.
  const width = Math.max(3 * ratio, size / 12);
  const paper = colourOf("floor");
  for (const line of insight?.lines ?? []) {
    trace({ ...line, faint: false }, paper, width + (line.faint ? 2 : 4) * ratio);
  }
  for (const line of insight?.lines ?? []) trace(line, inks.get(line.stroke)!, width);
  // It must not hide the mark that it explains.
  const marked = film.looks.find((look) => look.mark && cellFor(look) === cells[picked ?? -1]);
  if (marked && view.scale >= SMALLEST_FIGURE) stamp(picked!, sprite(marked));

  for (const { cell, look, letter } of frame.pieces) stamp(cell, sprite(look, letter));
  if (film.labels && view.scale >= SMALLEST_LABEL) {
    pen.font = `${Math.max(7 * ratio, size * 0.24)}px system-ui, sans-serif`;
    pen.fillStyle = colourOf("grey");
    pen.textBaseline = "top";
    for (const cell of view.cellsShown()) {
      const { x, y } = cornerOf(cell);
      pen.fillText(film.labels[cell] ?? "", x + size * 0.09, y + size * 0.09);
    }
  }

  const side = Math.max(size, LANDMARK * ratio);
  if (insight?.follow !== undefined && insight.follow !== picked) {
    drawCursor(pen, centreOf(insight.follow), { side, round: true });
  }
  if (picked !== undefined) drawCursor(pen, centreOf(picked), { side, round: false });
}

/** A plain disc with a strong rim behind each landmark, as fine walls blur to a grey that hides any ink. */
function drawHalos(
  pen: CanvasRenderingContext2D,
  { landmarks, view }: Pick<Scene, "landmarks" | "view">,
): void {
  const ratio = devicePixelRatio;
  for (const [colour, rim] of [["text", 2], ["floor", 0]] as const) {
    pen.fillStyle = colourOf(colour);
    for (const { cell } of landmarks) {
      const { x, y } = view.centreOf(cell);
      pen.beginPath();
      pen.arc(x * ratio, y * ratio, (LANDMARK / 2 - 2 + rim) * ratio, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/** A square on the picked cell, or a circle on the thing that is followed. */
function drawCursor(
  pen: CanvasRenderingContext2D,
  { x, y }: Pixel,
  { side, round }: { side: number; round: boolean },
): void {
  pen.setLineDash([]);
  pen.beginPath();
  pen.roundRect(x - side / 2 - 2, y - side / 2 - 2, side + 4, side + 4, round ? side : 3);
  for (const [colour, width] of [["floor", 5], ["text", 2]] as const) {
    pen.strokeStyle = colourOf(colour);
    pen.lineWidth = width * devicePixelRatio;
    pen.stroke();
  }
}

/** Reused, as 4 MB of garbage a frame would bring pauses. */
let buffer: { pen: CanvasRenderingContext2D; image: ImageData } | undefined;

/** The grid at one pixel a cell. */
function pixelsOf({ looks }: Film, { grid }: Frame): HTMLCanvasElement {
  const palette = new Uint8Array(4 * 256);
  for (const look of looks) {
    palette.set(bytesOf(look), 4 * cellFor(look));
  }
  if (buffer?.image.width !== grid.columns || buffer.image.height !== grid.rows) {
    buffer = {
      pen: newCanvas(grid.columns, grid.rows),
      image: new ImageData(grid.columns, grid.rows),
    };
  }
  const { pen, image } = buffer;
  const [colours, pixels] = [palette, image.data].map((bytes) => new Uint32Array(bytes.buffer));
  for (let cell = 0; cell < pixels.length; cell++) {
    pixels[cell] = colours[grid.cells[cell]];
  }
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

function bytesOf({ ink, ground }: Look): number[] {
  return [...colourOf(ink ?? ground!).match(/\w\w/g)!.map((hex) => parseInt(hex, 16)), 255];
}
