/// <reference lib="dom" />
// One of the two boxes of "Open…". It keeps its text and its files until their owner changes them.
import { InputError } from "../../../lib/errors.ts";
import type { NamedText } from "../page_data.ts";
import { byId, cornerOf } from "./dom.ts";
import { keptOverReload } from "./storage.ts";

const PREVIEW = { lines: 4, columns: 40 };

/** A file stands on a card below the text area, as it may be huge. It is used in place of any text there. */
export class Box {
  readonly element: HTMLElement;
  #area: HTMLTextAreaElement;
  #cards: HTMLElement;
  #files: NamedText[] = [];

  /** `other` is where "Move" sends a file. */
  constructor(id: string, readonly name: string, readonly other: { name: string; box(): Box }) {
    this.element = byId(`${id}-box`);
    this.#area = byId(id);
    this.#cards = byId(`${id}-cards`);
    this.#area.oninput = (): void => this.setFiles([]);
    const kept = keptOverReload(id, () => ({ text: this.#area.value, files: this.#files }));
    if (kept) {
      this.#area.value = kept.text;
      this.setFiles(kept.files);
    }
  }

  get isEmpty(): boolean {
    return this.#files.length === 0 && this.#area.value.trim() === "";
  }

  setFiles(files: readonly NamedText[]): void {
    this.#files = [...files];
    this.#area.classList.toggle("unused", files.length > 0);
    this.#cards.replaceChildren(...files.map((file) => this.#cardFor(file)));
  }

  addFiles(files: readonly NamedText[]): void {
    this.setFiles([...this.#files, ...files]);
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

  #cardFor(file: NamedText): Node {
    const card = byId<HTMLTemplateElement>("card").content.cloneNode(true) as DocumentFragment;
    const part = (selector: string): HTMLElement => card.querySelector(selector)!;
    const remove = (): void => this.setFiles(this.#files.filter((other) => other !== file));
    part(".name").textContent = file.name;
    part(".covers").hidden = this.#area.value.trim() === "";
    part("pre").textContent = cornerOf(file.text, PREVIEW);
    part(".remove").onclick = remove;
    part(".move").textContent = `Move to the ${this.other.name}`;
    part(".move").onclick = (): void => {
      remove();
      this.other.box().addFiles([file]);
    };
    return card;
  }
}
