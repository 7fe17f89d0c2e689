/// <reference lib="dom" />
import { printable } from "../../../lib/text.ts";
import { linesOf } from "../../kit/compare.ts";

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Sets an element's text, which stays text. With none, hides the element. */
export function setText(id: string, text: string | undefined): void {
  byId(id).textContent = text ?? "";
  byId(id).hidden = text === undefined;
}

/** As much of a text as has room on the page. */
export function cornerOf(text: string, room: { lines: number; columns: number }): string {
  const lines = linesOf(text);
  const shown = lines.slice(0, room.lines).map((line) =>
    printable(line.slice(0, room.columns)) + (line.length > room.columns ? " […]" : "")
  );
  return [...shown, ...lines.length > room.lines ? ["[…]"] : []].join("\n") || "(nothing)";
}
