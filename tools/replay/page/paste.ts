/// <reference lib="dom" />
// The dialog in which one pastes or drops another case.
import { InputError } from "../../../lib/errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "../../../lib/limits.ts";
import { toText } from "../../../lib/reader.ts";
import { FILMS } from "../../problems/films.ts";
import type { Judged } from "../judged.ts";
import type { NamedText } from "../page_data.ts";
import { Box, type Card } from "./box.ts";
import { byId, setText } from "./dom.ts";
import { problemOf, whyNoInput } from "./recognise.ts";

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
  const input: Box = new Box("input", "input", {
    name: "output",
    take: (file) => attempt.take([file]),
  });
  const attempt: Box = new Box("attempt", "output", {
    name: "input",
    take: (file) => takeInput([file]),
  });
  problems.append(...Object.keys(FILMS).map((name) => new Option(name)));

  function openDialog(refusal?: string): void {
    setText("refusal", refusal);
    if (!dialog.open) dialog.showModal();
  }

  /** The output that was shown with one input must not be judged against another. */
  function dropOldAttempt(): void {
    if (attempt.wasShown) attempt.clear();
  }

  function takeInput(files: readonly Card[]): void {
    input.take(files);
    dropOldAttempt();
    problems.value = "";
  }

  function show(): void {
    try {
      const [given, named] = [input.content(), attempt.content()];
      if (!given && !named) throw new InputError("found no input, wanted one in the first box");
      // An output alone is for the case that is open.
      const problem = given ? problemOf(given.text, problems.value) : current().problem;
      open({ problem, input: given?.text ?? current().input, attempt: named });
      input.wasShown = attempt.wasShown = true;
      problems.value = "";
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
    const cards = box
      ? files
      : files.map((file) => ({ ...file, whyNoInput: whyNoInput(file.text) }));
    const isInput = (card: Card): boolean => box ? box === input : !card.whyNoInput;
    const [inputs, attempts] = [cards.filter(isInput), cards.filter((card) => !isInput(card))];
    if (inputs.length > 0) takeInput(inputs);
    if (attempts.length > 0) attempt.take(attempts);
    if (attempt.isEmpty && faults.length === 0 && !dialog.open) return show();
    openDialog(faults.join("; ") || undefined);
  }

  byId("input").addEventListener("input", dropOldAttempt);
  byId("open").onclick = (): void => openDialog();
  byId("cancel").onclick = (): void => dialog.close();
  byId("show").onclick = show;
  byId("own").onclick = (): void => {
    open(own);
    for (const box of [input, attempt]) box.clear();
    problems.value = "";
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
