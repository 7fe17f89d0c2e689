/// <reference lib="dom" />
import type { Film, Stroke } from "../../kit/film/film.ts";
import { colourOf, drawStroke, newCanvas, spriteOf } from "./paint.ts";

const SIZE = 48;

function pictureOf({ form, ink }: Stroke): HTMLCanvasElement {
  const pen = newCanvas(form === "bump" ? SIZE / 2 : 1.5 * SIZE, SIZE);
  const [from, to] = (form === "bump" ? [-0.2, 1] : [0.1, 1.5]).map((x) => ({
    x: x * SIZE,
    y: SIZE / 2,
  }));
  pen.strokeStyle = colourOf(ink);
  drawStroke(pen, { form, from, to, size: SIZE });
  return pen.canvas;
}

/** A list item for each of a film's looks and strokes. */
export function legendOf({ looks, strokes }: Film): HTMLLIElement[] {
  const entries = [
    ...looks.map((look) => {
      const letter = /ring|box/i.test(look.figure ?? "") && !look.ground ? look.symbol : undefined;
      return [spriteOf(look, { size: SIZE, letter }), look.name];
    }),
    ...strokes.map((stroke) => [pictureOf(stroke), stroke.name]),
  ];
  return entries.map((parts) => {
    const item = document.createElement("li");
    item.append(...parts);
    return item;
  });
}
