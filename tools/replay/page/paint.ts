/// <reference lib="dom" />
// How looks and strokes are drawn, for the board and the legend alike.
import type { Ground, Ink, Look, Stroke } from "../../kit/film.ts";

type Pen = CanvasRenderingContext2D;

/** A place on a canvas. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** SVG paths in a box of 24 by 24. Those with a width are stroked, the others filled. */
const FIGURES: Record<
  NonNullable<Look["figure"]>,
  { path: string; width?: number; dashed?: boolean }
> = {
  player: {
    path: "M8.4 7.6a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M5 20a7 7.6 0 0 1 14 0z",
  },
  robot: {
    path:
      "M7 8h4.2V5h1.6v3H17l1.5 1.5V18L17 19.5H7L5.5 18V9.5zM8 11v3h2.6v-3zM13.4 11v3H16v-3zM9 16v1.3h6V16z",
  },
  burst: {
    path:
      "M12 1.5l2.2 6L20 4l-2.7 6.2L23 12.5l-6 1.9 2.5 6.1-5.7-3L11.5 23l-1.8-5.8L4 20l2.6-5.8L1 11.5l6-1.7L4.5 4l5.4 3.2z",
  },
  cross: { path: "M6 6l12 12M18 6L6 18", width: 3.6 },
  star: {
    path: "M12 4.5l2.2 5.1 5.5.5-4.2 3.7 1.3 5.4-4.8-2.9-4.8 2.9 1.3-5.4-4.2-3.7 5.5-.5z",
  },
  hatch: { path: "M14 24l10-10M19 24l5-5", width: 0.5 },
  box: { path: "M2.5 2.5h19v19h-19z", width: 1.6 },
  corners: { path: "M22 17v5h-5M7 22H2v-5M17 2h5v5", width: 1.3 },
  ring: { path: "M5.5 13a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0", width: 2 },
  dashedRing: {
    path: "M5.5 13a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
    width: 1.3,
    dashed: true,
  },
};

/** Drawn over a figure, so that a wrong cell differs in shape as well as in colour. */
const MARKS: Record<NonNullable<Look["mark"]>, { path: string; dashed?: boolean }> = {
  missing: { path: "M2 2h20v20H2z", dashed: true },
  extra: { path: "M3 3l18 18M21 3L3 21" },
  wrong: { path: "M12 2l10 10-10 10L2 12zM12 7v6M12 16v1.5" },
};

/** A colour of the current theme, as `#rrggbb`. */
export function colourOf(name: Ground | Ink | "rule" | "text"): string {
  return getComputedStyle(document.documentElement).getPropertyValue(
    `--${name}`,
  ).trim();
}

export function newCanvas(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height })
    .getContext("2d")!;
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
    const { path, width, dashed } = FIGURES[look.figure];
    pen.fillStyle = pen.strokeStyle = colourOf(look.ink!);
    pen.lineWidth = width ?? 0;
    pen.setLineDash(dashed ? [2.4, 1.7] : []);
    pen.globalAlpha = look.mark ? 0.4 : 1;
    if (width) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path), "evenodd");
    pen.globalAlpha = 1;
  }
  if (look.mark) {
    const { path, dashed } = MARKS[look.mark];
    pen.strokeStyle = colourOf(look.ink!);
    pen.lineWidth = 2.4;
    pen.setLineDash(dashed ? [4, 2.67] : []);
    pen.stroke(new Path2D(path));
  }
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
  const at = (
    along: number,
    aside: number = 0,
  ): [number, number] => [
    from.x + dx * along - dy * aside,
    from.y + dy * along + dx * aside,
  ];
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash(
    form === "jump" ? [pen.lineWidth * 2, pen.lineWidth * 2.5] : [],
  );
  pen.beginPath();
  if (form === "bump") {
    pen.lineWidth *= 1.6;
    pen.moveTo(...at(size * 0.45, -size * 0.28));
    pen.lineTo(...at(size * 0.45, size * 0.28));
  } else if (form === "jump") {
    pen.moveTo(...at(size * 0.3, size * 0.1));
    pen.quadraticCurveTo(
      ...at(length / 2, length / 4),
      ...at(length - size * 0.3, size * 0.1),
    );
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
