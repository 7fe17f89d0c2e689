/// <reference lib="dom" />
// The "Open…" dialog has two of these boxes. Each holds one thing: a typed text, or a file.
import { printable } from "../../../lib/text.ts";
import { linesOf } from "../../kit/compare.ts";
import type { NamedText } from "../page_data.ts";
import { byId } from "./dom.ts";
import { keptOverReload } from "./storage.ts";

const PREVIEW = { lines: 4, columns: 40 };

function previewOf(text: string): string {
  const lines = linesOf(text);
  const shown = lines.slice(0, PREVIEW.lines).map((line) =>
    printable(line.slice(0, PREVIEW.columns)) + (line.length > PREVIEW.columns ? " […]" : "")
  );
  return [...shown, ...lines.length > PREVIEW.lines ? ["[…]"] : []].join("\n") || "(nothing)";
}

export interface Content extends NamedText {
  readonly isFile: boolean;
}

/** A file may be huge, so it is shown on a card below the text area, and not inside it. */
export class Box {
  readonly element: HTMLElement;
  #area: HTMLTextAreaElement;
  #card: HTMLElement;
  #file: Content | undefined;

  /** `setAside` gets whatever leaves the box, except text that the user deletes there. */
  constructor(id: string, readonly setAside: (content: Content) => void) {
    this.element = byId(`${id}-box`);
    this.#area = byId(id);
    this.#card = this.element.querySelector(".card")!;
    this.#area.oninput = (): void => {
      if (this.#file) setAside(this.#file);
      this.#showFile(undefined);
    };
    this.#card.querySelector("button")!.onclick = (): void => {
      this.put(undefined);
      this.#area.focus(); // The button that had the focus is gone.
    };
    const kept = keptOverReload(id, () => this.content ?? null);
    if (kept) this.#fill(kept);
  }

  get content(): Content | undefined {
    const text = this.#area.value;
    return this.#file ?? (text.trim() ? { name: "pasted text", text, isFile: false } : undefined);
  }

  /** With `undefined`, this empties the box. */
  put(content: Content | undefined): void {
    const old = this.content;
    this.#fill(content);
    if (old && old.text !== content?.text) this.setAside(old);
  }

  #fill(content: Content | undefined): void {
    this.#area.value = content && !content.isFile ? content.text : "";
    this.#showFile(content?.isFile ? content : undefined);
  }

  #showFile(file: Content | undefined): void {
    this.#file = file;
    this.#area.classList.toggle("unused", file !== undefined);
    this.#card.hidden = !file;
    this.#card.querySelector(".name")!.textContent = file?.name ?? "";
    this.#card.querySelector("pre")!.textContent = file ? previewOf(file.text) : "";
  }
}
