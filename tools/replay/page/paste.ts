/// <reference lib="dom" />
// In this dialog the user pastes or drops another case. It has two rules:
//
// 1. A file that is a good input becomes the input. An input of another problem is never judged as
//    an output.
// 2. Nothing that was typed or dropped is lost: see shelf.ts.
import { InputError } from "../../../lib/errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "../../../lib/limits.ts";
import { toText } from "../../../lib/reader.ts";
import { FILMS } from "../../problems/films.ts";
import type { Judged } from "../judged.ts";
import type { NamedText } from "../page_data.ts";
import { Box, type Content } from "./box.ts";
import { byId, setText } from "./dom.ts";
import { isGoodInput, problemOf, problemOfInput } from "./recognise.ts";
import { Shelf } from "./shelf.ts";

/** This is a case as the page holds it. */
export interface ShownCase {
  readonly problem: string;
  readonly input: string;
  readonly attempt?: NamedText;
  readonly judged?: Judged;
}

/**
 * We read a file at once, as the browser cannot read it after it is saved again. If reading fails,
 * the result is a string with the reason.
 */
async function readFile(file: File): Promise<Content | string> {
  if (file.size > MAX_INPUT_BYTES) return `${file.name}: ${TOO_MUCH_INPUT}`;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return `cannot read ${file.name}`;
  return { name: file.name, text: toText(new Uint8Array(bytes)), isFile: true };
}

/** `open` shows a case, or throws an `InputError` and changes nothing. */
export function listenForCases(
  open: (shown: ShownCase) => void,
  { current, own }: { current(): ShownCase; own: ShownCase },
): void {
  const dialog = byId<HTMLDialogElement>("paste");
  const problems = byId<HTMLSelectElement>("problem");
  const shelf = new Shelf(({ box, content }) => (box === "input" ? input : attempt).put(content));
  const input = new Box("input", (content) => shelf.add({ box: "input", content }));
  const attempt = new Box("attempt", (content) => shelf.add({ box: "output", content }));
  problems.append(...Object.keys(FILMS).map((name) => new Option(name)));

  function openDialog(refusal?: string): void {
    setText("refusal", refusal);
    if (!dialog.open) dialog.showModal();
  }

  function caseInBoxes(): ShownCase {
    const [given, output] = [input.content, attempt.content];
    if (!given && !output) throw new InputError("found no input, wanted one in the first box");
    // An output with no input belongs to the case that is open.
    const problem = given ? problemOf(given.text, problems.value) : current().problem;
    const other = output && problemOfInput(output.text, problem);
    if (other && other !== problem) {
      throw new InputError(
        `The second box holds an input for ${other}, and not an output for ${problem}. Put it into the first box.`,
      );
    }
    return { problem, input: given?.text ?? current().input, attempt: output };
  }

  function show(): void {
    try {
      open(caseInBoxes());
      problems.value = "";
      dialog.close();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // `problemOf` gives a fault of the input no `line`. So this fault is in the second box if it
      // has one.
      openDialog(error.line ? `transcript: ${error.message}` : error.message);
    }
  }

  /** `target` is the box that the files were given to, if any. */
  async function take(given: readonly File[], target?: Box): Promise<void> {
    const read = await Promise.all(given.map(readFile));
    const files = read.filter((file) => typeof file !== "string");
    const faults = read.filter((file) => typeof file === "string");
    const good = files.filter(({ text }) => isGoodInput(text));
    for (const file of files) {
      const looksLikeInput = good.length === 0 &&
        problemOfInput(file.text, current().problem) !== undefined;
      const box = good.includes(file) ? input : target ?? (looksLikeInput ? input : attempt);
      box.put(file);
      if (box === input) problems.value = "";
    }
    // An output may be for another input, so the user sees both boxes before it is judged.
    if (!attempt.content && read.length === 1 && faults.length === 0 && !dialog.open) return show();
    openDialog(faults.join("; ") || undefined);
  }

  byId("open").onclick = (): void => openDialog();
  byId("cancel").onclick = (): void => dialog.close();
  byId("show").onclick = show;
  byId("own").onclick = (): void => {
    open(own);
    for (const box of [input, attempt]) box.put(undefined);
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
