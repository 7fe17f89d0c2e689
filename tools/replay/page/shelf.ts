/// <reference lib="dom" />
// Nothing that the user has typed or dropped is lost. Whatever leaves a box waits on this shelf,
// and can be put back.
import { show } from "../../../lib/text.ts";
import type { Content } from "./box.ts";
import { byId } from "./dom.ts";
import { keptOverReload } from "./storage.ts";

/** A longer file might fill the browser's storage. The user still has it, so a reload drops it. */
const LONGEST_KEPT_FILE = 100_000;

interface Shelved {
  /** The content came from this box. */
  readonly box: "input" | "output";
  readonly content: Content;
}

export class Shelf {
  /** The newest comes first. */
  #items: readonly Shelved[] = [];

  constructor(readonly putBack: (item: Shelved) => void) {
    const isKept = ({ content }: Shelved): boolean =>
      !content.isFile || content.text.length <= LONGEST_KEPT_FILE;
    this.#hold(keptOverReload("shelf", () => this.#items.filter(isKept)) ?? []);
  }

  add(item: Shelved): void {
    const isSame = ({ box, content }: Shelved): boolean =>
      box === item.box && content.name === item.content.name && content.text === item.content.text;
    this.#hold([item, ...this.#items.filter((other) => !isSame(other))]);
  }

  #hold(items: readonly Shelved[]): void {
    this.#items = items;
    byId("shelf").replaceChildren(...items.map((item) => this.#lineFor(item)));
    byId("shelf").hidden = items.length === 0;
    // The dialog may be closed, so the button that opens it shows the count too.
    byId("open").textContent = items.length > 0 ? `Open… (${items.length} set aside)` : "Open…";
  }

  #lineFor(item: Shelved): Node {
    const { box, content: { name, text, isFile } } = item;
    const line = byId<HTMLTemplateElement>("shelved").content.cloneNode(true) as DocumentFragment;
    const what = isFile ? name : show(text.trim().replace(/\s+/g, " "));
    line.querySelector("span")!.textContent = `The ${box} ${what} is set aside.`;
    line.querySelector("button")!.onclick = (): void => {
      this.#hold(this.#items.filter((other) => other !== item));
      this.putBack(item);
      byId("show").focus(); // The button that had the focus is gone.
    };
    return line;
  }
}
