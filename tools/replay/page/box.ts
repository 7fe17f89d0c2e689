/// <reference lib="dom" />
// One of the two boxes of "Open…". It keeps its text and its files until their owner changes them.
import { InputError } from "../../../lib/errors.ts";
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

/** A file, and what its card says of it. */
export interface Card extends NamedText {
  readonly whyNoInput?: string;
  /** The names of the files that were in the box before it. */
  readonly replaces?: string;
}

/** A file stands on a card below the text area, as it may be huge. It is used in place of any text there. */
export class Box {
  readonly element: HTMLElement;
  /** Whether the page has shown what it holds. */
  wasShown = false;
  #area: HTMLTextAreaElement;
  #cards: HTMLElement;
  #files: Card[] = [];

  /** `other` is where "Move" sends a file. */
  constructor(
    id: string,
    readonly name: string,
    readonly other: { name: string; take(file: Card): void },
  ) {
    this.element = byId(`${id}-box`);
    this.#area = byId(id);
    this.#cards = byId(`${id}-cards`);
    this.#area.oninput = (): void => this.#setFiles([]);
    const kept = keptOverReload(
      id,
      () => ({ text: this.#area.value, files: this.#files, wasShown: this.wasShown }),
    );
    if (kept) {
      this.#area.value = kept.text;
      this.#setFiles(kept.files);
      this.wasShown = kept.wasShown;
    }
  }

  get isEmpty(): boolean {
    return this.#files.length === 0 && this.#area.value.trim() === "";
  }

  clear(): void {
    this.#area.value = "";
    this.#setFiles([]);
  }

  /** They take the place of its files, and their cards say so. */
  take(files: readonly Card[]): void {
    const replaces = this.#files.map(({ name }) => name).join(", ");
    if (this.wasShown) this.clear();
    this.#setFiles(files.map((file) => ({ ...file, replaces })));
  }

  #setFiles(files: readonly Card[]): void {
    this.#files = [...files];
    this.wasShown = false;
    this.#area.classList.toggle("unused", files.length > 0);
    this.#cards.replaceChildren(...files.map((file) => this.#cardFor(file)));
  }

  /** Nothing, if it is empty. Throws an `InputError` if it has several files. */
  content(): NamedText | undefined {
    if (this.#files.length > 1) {
      const found = `found ${this.#files.length} files as the ${this.name}`;
      throw new InputError(`${found}, wanted one: move or remove the others`);
    }
    if (this.isEmpty) return undefined;
    return this.#files[0] ?? { name: "pasted text", text: this.#area.value };
  }

  #cardFor(file: Card): Node {
    const card = byId<HTMLTemplateElement>("card").content.cloneNode(true) as DocumentFragment;
    const part = (selector: string): HTMLElement => card.querySelector(selector)!;
    const remove = (): void => {
      this.#setFiles(this.#files.filter((other) => other !== file));
      this.#area.focus(); // The button that had the focus is gone.
    };
    part(".name").textContent = file.name;
    part(".covers").hidden = this.#area.value.trim() === "";
    part(".remarks").textContent = [
      file.replaces && `It takes the place of ${file.replaces}.`,
      file.whyNoInput,
    ].filter(Boolean).join("\n");
    part("pre").textContent = previewOf(file.text);
    part(".remove").onclick = remove;
    part(".move").textContent = `Move to the ${this.other.name}`;
    part(".move").onclick = (): void => {
      remove();
      this.other.take({ ...file, whyNoInput: undefined });
    };
    return card;
  }
}
