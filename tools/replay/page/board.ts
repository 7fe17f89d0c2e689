/// <reference lib="dom" />
// This file draws a frame through a view. For a large grid it draws one pixel a cell, and scales
// that picture.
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

/** A cell that is smaller than this, in CSS pixels, has no label. */
export const SMALLEST_LABEL = 16;
const SMALLEST_SEEN = 3;

export interface Scene {
  readonly film: Film;
  readonly frame: Frame;
  readonly landmarks: readonly Landmark[];
  /** The user has picked this cell, and `insight` is drawn to explain it. */
  readonly picked?: number;
  readonly insight?: Insight;
  readonly view: View;
}

/** If cells are tiny, a click near a landmark means that landmark's cell. */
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
      // If the cells are too small to see, it is better that landmarks overlap than vanish.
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

  // An explanation's lines get an outline, so that they stand out among stars in either theme.
  const width = Math.max(3 * ratio, size / 12);
  const paper = colourOf("floor");
  for (const line of insight?.lines ?? []) {
    trace({ ...line, faint: false }, paper, width + (line.faint ? 2 : 4) * ratio);
  }
  for (const line of insight?.lines ?? []) trace(line, inks.get(line.stroke)!, width);
  // The explanation must not hide the mark that it explains, so we draw the mark again.
  const marked = film.looks.find((look) => look.mark && cellFor(look) === cells[picked ?? -1]);
  if (marked && view.scale >= SMALLEST_FIGURE) stamp(picked!, sprite(marked));

  for (const { cell, look, letter } of frame.pieces) stamp(cell, sprite(look, letter));
  if (film.labels && view.scale >= SMALLEST_LABEL) {
    pen.font = `${Math.max(7 * ratio, size * 0.24)}px system-ui, sans-serif`;
    pen.fillStyle = colourOf("grey");
    pen.textBaseline = "top";
    // An outline keeps a label readable on top of a mark.
    pen.setLineDash([]);
    pen.strokeStyle = paper;
    pen.lineWidth = 2.5 * ratio;
    pen.lineJoin = "round";
    for (const cell of view.cellsShown()) {
      const { x, y } = cornerOf(cell);
      const label = [film.labels[cell] ?? "", x + size * 0.09, y + size * 0.09] as const;
      pen.strokeText(...label);
      pen.fillText(...label);
    }
  }

  const side = Math.max(size, LANDMARK * ratio);
  if (insight?.follow !== undefined && insight.follow !== picked) {
    drawCursor(pen, centreOf(insight.follow), { side, round: true });
  }
  if (picked !== undefined) drawCursor(pen, centreOf(picked), { side, round: false });
}

/**
 * Each landmark gets a plain disc with a strong rim behind it. Without that, tiny walls would blur
 * into a grey that hides any colour.
 */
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

/** This draws a square on the picked cell, or a circle on the thing that the view follows. */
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

/** We reuse this buffer, as 4 MB of garbage for each frame would cause pauses. */
let buffer: { pen: CanvasRenderingContext2D; image: ImageData } | undefined;

/** This draws the grid with one pixel for each cell. */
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
