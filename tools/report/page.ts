// A report as a page. It is loaded only after a failure, as it holds the page's whole script.
import { isStop } from "../kit/comparison.ts";
import { FILMS } from "../problems/films.ts";
import { pageOf } from "../replay/html.ts";
import { tooLargeForPage } from "../replay/page_data.ts";
import { headOf, stderrOf } from "./describe.ts";
import type { Report } from "./report.ts";
import { inFull } from "./words.ts";

/** `name` is that of the file with the output or the transcript. Nothing, if the case is too large. */
export function pageFor(
  report: Report,
  { problem, name }: { problem: string; name: string },
): string | undefined {
  const { input, given, transcript } = report.failure!;
  if (tooLargeForPage(FILMS[problem](input))) return undefined;
  return pageOf({
    problem,
    input,
    output: given === undefined ? undefined : { name, text: given },
    transcript: transcript === undefined ? undefined : { name, text: transcript },
    judged: {
      wasStopped: isStop(report.verdict),
      lines: [...headOf(report), ...report.notes.map(inFull)],
      stderr: stderrOf(report),
    },
  });
}
