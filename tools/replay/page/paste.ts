/// <reference lib="dom" />
// The dialog in which one pastes or drops another case.
import { InputError } from "../../../lib/errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "../../../lib/limits.ts";
import { toText } from "../../../lib/reader.ts";
import { FILMS } from "../../problems/films.ts";
import type { Judged } from "../judged.ts";
import type { NamedText } from "../page_data.ts";
import { Box } from "./box.ts";
import { byId, setText } from "./dom.ts";
import { problemOf, problemThatReads } from "./recognise.ts";

/** A case as the page holds it. */
export interface ShownCase {
  readonly problem: string;
  readonly input: string;
  readonly attempt?: NamedText;
  readonly judged?: Judged;
}

/** At once, as a file that is saved again can no longer be read. Gives the reason if it cannot be. */
async function readFile(file: File): Promise<NamedText | string> {
  if (file.size > MAX_INPUT_BYTES) return `${file.name}: ${TOO_MUCH_INPUT}`;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return `cannot read ${file.name}`;
  return { name: file.name, text: toText(new Uint8Array(bytes)) };
}

/** `open` shows a case, or throws an `InputError` and changes nothing. */
export function listenForCases(
  open: (shown: ShownCase) => void,
  { current, own }: { current(): ShownCase; own: ShownCase },
): void {
  const dialog = byId<HTMLDialogElement>("paste");
  const problems = byId<HTMLSelectElement>("problem");
  const input: Box = new Box("input", "input", { name: "output", box: () => attempt });
  const attempt: Box = new Box("attempt", "output", { name: "input", box: () => input });
  problems.append(...Object.keys(FILMS).map((name) => new Option(name)));

  function openDialog(refusal?: string): void {
    setText("refusal", refusal);
    if (!dialog.open) dialog.showModal();
  }

  function show(): void {
    try {
      const [given, named] = [input.content(), attempt.content()];
      if (!given && !named) throw new InputError("found no input, wanted one in the first box");
      // An output alone is for the case that is open.
      const problem = given ? problemOf(given.text, problems.value) : current().problem;
      open({ problem, input: given?.text ?? current().input, attempt: named });
      dialog.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A fault of the input has its problem's name by now, so one with a place is in the second box.
      openDialog(error.line ? `transcript: ${error.message}` : error.message);
    }
  }

  /** Takes files into the box that they were given to. With no box, only a good input is the input. */
  async function take(given: readonly File[], box?: Box): Promise<void> {
    const read = await Promise.all(given.map(readFile));
    const files = read.filter((file) => typeof file !== "string");
    const faults = read.filter((file) => typeof file === "string");
    if (box) {
      if (files.length > 0) box.setFiles(files);
    } else {
      const inputs = files.filter(({ text }) => problemThatReads(text));
      if (inputs.length > 0) {
        input.setFiles(inputs);
        problems.value = "";
      }
      attempt.addFiles(files.filter((file) => !inputs.includes(file)));
      const hasNothingToJudge = attempt.isEmpty && faults.length === 0;
      if (hasNothingToJudge && !dialog.open) return show();
    }
    openDialog(faults.join("; ") || undefined);
  }

  byId("open").onclick = (): void => openDialog();
  byId("cancel").onclick = (): void => dialog.close();
  byId("show").onclick = show;
  byId("own").onclick = (): void => {
    open(own);
    dialog.close();
  };
  for (const box of [input, attempt]) {
    const chooser = box.element.querySelector("input")!;
    chooser.onchange = (): void => {
      take([...chooser.files!], box);
      chooser.value = "";
    };
  }
  ondragover = (event): void => event.preventDefault();
  ondrop = (event): void => {
    const files = [...event.dataTransfer!.files];
    if (files.length === 0) return;
    event.preventDefault();
    const box = [input, attempt].find(({ element }) => element.contains(event.target as Node));
    take(files, files.length === 1 ? box : undefined);
  };
}
