/// <reference lib="dom" />

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Sets an element's text, which stays text. With none, hides the element. */
export function setText(id: string, text: string | undefined): void {
  byId(id).textContent = text ?? "";
  byId(id).hidden = text === undefined;
}
