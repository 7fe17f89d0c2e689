/// <reference lib="dom" />
// How looks and strokes are drawn, for the board and the legend alike.
import { type Figure, FIGURES, MARKS } from "../../kit/film/figures.ts";
import type { Ground, Ink, Look, Stroke } from "../../kit/film/film.ts";

type Pen = CanvasRenderingContext2D;

/** A place on a canvas. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** A colour of the current theme, as `#rrggbb`. */
export function colourOf(name: Ground | Ink | "rule" | "text"): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function newCanvas(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height })
    .getContext("2d")!;
}

function drawFigure(
  pen: Pen,
  { path, width, dashes = [] }: Figure,
  { ink, faint }: { ink: Ink; faint?: boolean },
): void {
  pen.fillStyle = pen.strokeStyle = colourOf(ink);
  pen.lineWidth = width ?? 0;
  pen.setLineDash(dashes);
  pen.globalAlpha = faint ? 0.4 : 1;
  if (width) pen.stroke(new Path2D(path));
  else pen.fill(new Path2D(path), "evenodd");
}

/** A square picture of a look, `size` pixels a side. */
export function spriteOf(
  look: Look,
  { size, letter }: { size: number; letter?: string },
): HTMLCanvasElement {
  const pen = newCanvas(size, size);
  pen.scale(size / 24, size / 24);
  if (look.ground) {
    pen.fillStyle = colourOf(look.ground);
    pen.fillRect(0, 0, 24, 24);
    // Rules at the top and left alone, where no neighbour overlaps them.
    if (look.ground !== "wall") pen.fillStyle = colourOf("rule");
    pen.fillRect(0, 0, 24, 24 / size);
    pen.fillRect(0, 0, 24 / size, 24);
  }
  if (look.figure) {
    drawFigure(pen, FIGURES[look.figure], { ink: look.ink!, faint: !!look.mark && !letter });
  }
  if (look.mark) drawFigure(pen, MARKS[look.mark], { ink: look.ink! });
  if (letter) {
    // A box's letter stands in its corner, as a ring with a letter may be in the same cell.
    const inCorner = look.figure === "box";
    pen.font = `bold ${inCorner ? 6.5 : 9}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.fillText(letter, inCorner ? 18.4 : 12, inCorner ? 8.6 : 16.2);
  }
  return pen.canvas;
}

/** Draws a stroke between the centres of two cells, which are `size` pixels a side. */
export function drawStroke(
  pen: Pen,
  { form, from, to, size, width = Math.max(2, size / 16) }: {
    width?: number;
    form: Stroke["form"];
    from: Pixel;
    to: Pixel;
    size: number;
  },
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  /** The point so far along the line, and so far to its side. */
  const at = (along: number, aside: number = 0): [number, number] => [
    from.x + dx * along - dy * aside,
    from.y + dy * along + dx * aside,
  ];
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(form === "jump" ? [pen.lineWidth * 2, pen.lineWidth * 2.5] : []);
  pen.beginPath();
  if (form === "bump") {
    pen.lineWidth *= 1.6;
    pen.moveTo(...at(size * 0.45, -size * 0.28));
    pen.lineTo(...at(size * 0.45, size * 0.28));
  } else if (form === "jump") {
    pen.moveTo(...at(size * 0.3, size * 0.1));
    pen.quadraticCurveTo(...at(length / 2, length / 4), ...at(length - size * 0.3, size * 0.1));
  } else {
    const tip = form === "arrow" ? length - size * 0.3 : length;
    pen.moveTo(...at(0));
    pen.lineTo(...at(tip));
    if (form === "arrow") {
      pen.moveTo(...at(tip - size * 0.17, -size * 0.12));
      pen.lineTo(...at(tip));
      pen.lineTo(...at(tip - size * 0.17, size * 0.12));
    }
  }
  pen.stroke();
}
