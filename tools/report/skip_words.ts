// Why a file or a folder of a class was not judged, and what to do about it.
import { printable } from "../../lib/text.ts";
import type { Skip } from "../judging/roll.ts";
import { languageOf, USUAL_ENDINGS } from "../running/languages.ts";

function describeNoSource(files: readonly string[]): string {
  if (files.length === 0) return "it is empty, or all in it is hidden: ask for the source again";
  // As in main.cpp.txt, which Notepad makes of main.cpp.
  const misnamed = files.find((file) => languageOf(file.replace(/\.txt$/i, "")));
  if (misnamed) {
    return `${misnamed} has a second ending: rename it to ${misnamed.replace(/\.\w+$/, "")}`;
  }
  const archive = files.find((file) => /\.(zip|rar|7z|tar|gz|tgz)$/i.test(file));
  if (archive) return `${archive} is an archive: unpack it`;

  // One of each ending, so that ten PDFs do not hide a Pascal file.
  const kinds = [...Map.groupBy(files, (file) => /\.\w+$/.exec(file)?.[0]).values()];
  const named = kinds.map(([first, ...rest]) =>
    rest.length > 0 ? `${first} (and ${rest.length} more)` : first
  );
  const found = named.join(", ");
  return `found ${found}, wanted a language that the judge knows (${USUAL_ENDINGS}): ask for another file, or judge a command after "--"`;
}

function whySkipped(skip: Skip): string {
  switch (skip.why) {
    case "no-source":
      return describeNoSource(skip.files);
    case "broken-link":
      return "it is a link that leads nowhere: put the file itself there";
    case "name-not-utf8":
      return "a name is not UTF-8, so it cannot be opened: rename it";
    case "unreadable":
      return `${skip.message}; get a copy that can be read`;
    case "cannot-run":
      return `${skip.message}; mend that, and judge it again`;
    case "interrupted":
      return "Ctrl-C came before it was judged";
  }
}

/** The reason, and what to do. */
export function describeSkip(skip: Skip): string {
  return printable(whySkipped(skip));
}
