/// <reference lib="dom" />
// The panel in which one pastes or drops another case.
import { InputError } from "../../../lib/errors.ts";
import { FILMS } from "../../problems/films.ts";
import type { Judged } from "../judged.ts";
import type { NamedText } from "../page_data.ts";
import { byId, setText } from "./dom.ts";
import { problemOf, readText, sortFiles } from "./recognise.ts";

/** A case as the page holds it. */
export interface ShownCase {
  readonly problem: string;
  readonly input: string;
  readonly attempt?: NamedText;
  readonly judged?: Judged;
}

/** A box for text, which a file may fill. A file's text stays out of the box, as it may be huge. */
class Field {
  #box: HTMLTextAreaElement;
  #hint: string;
  #file: File | undefined;

  constructor(id: string) {
    this.#box = byId(id);
    this.#hint = this.#box.placeholder;
    this.#box.oninput = (): void => this.take(undefined);
    const chooser = byId<HTMLInputElement>(`${id}-file`);
    chooser.onchange = (): void => {
      this.take(chooser.files![0]);
      chooser.value = "";
    };
  }

  take(file: File | undefined): void {
    this.#file = file;
    if (file) this.#box.value = "";
    this.#box.placeholder = file ? `The file ${file.name}` : this.#hint;
  }

  clear(): void {
    this.take(undefined);
    this.#box.value = "";
  }

  async read(): Promise<NamedText | undefined> {
    const file = this.#file;
    if (!file) {
      return this.#box.value.trim() ? { name: "pasted text", text: this.#box.value } : undefined;
    }
    return await readText(file);
  }
}

/** `open` shows a case, or throws an `InputError` and changes nothing. */
export function listenForCases(
  open: (shown: ShownCase) => void,
  { current, own }: { current(): ShownCase; own: ShownCase },
): void {
  const dialog = byId<HTMLDialogElement>("paste");
  const problems = byId<HTMLSelectElement>("problem");
  const input = new Field("input");
  const attempt = new Field("attempt");
  problems.append(...Object.keys(FILMS).map((name) => new Option(name)));

  // However the panel is closed, nothing in it may be taken for a part of the next case.
  function finish(): void {
    for (const field of [input, attempt]) field.clear();
    problems.value = "";
    setText("refusal", undefined);
    dialog.close();
  }

  /** Shows what is in the panel, and in the files that were dropped. */
  async function submit(files: readonly File[]): Promise<void> {
    if (files.length > 0) {
      const sorted = await sortFiles(files);
      if (sorted.input) input.take(sorted.input);
      if (sorted.attempt) attempt.take(sorted.attempt);
    }
    const [given, named] = [await input.read(), await attempt.read()];
    if (!given && !named) throw new InputError("found no input, wanted one in the first box");
    // An output alone is for the case that is open.
    const problem = given ? problemOf(given.text, problems.value) : current().problem;
    open({ problem, input: given?.text ?? current().input, attempt: named });
    finish();
  }

  function refuse(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    if (!dialog.open) dialog.showModal();
    // A fault of the input has its problem's name by now, so one with a place is in the second box.
    setText("refusal", error.line ? `transcript: ${error.message}` : error.message);
  }

  dialog.oncancel = finish;
  byId("open").onclick = (): void => dialog.showModal();
  byId("cancel").onclick = finish;
  byId("show").onclick = (): Promise<void> => submit([]).catch(refuse);
  byId("own").onclick = (): void => {
    open(own);
    finish();
  };
  ondragover = (event): void => event.preventDefault();
  ondrop = (event): void => {
    const files = [...event.dataTransfer!.files];
    if (files.length === 0) return;
    event.preventDefault();
    // In the panel a file fills the box that it falls on. Anywhere else, it is shown at once.
    const box = { input, attempt }[(event.target as Element).id as "input" | "attempt"];
    if (box && files.length === 1) box.take(files[0]);
    else submit(files).catch(refuse);
  };
}
