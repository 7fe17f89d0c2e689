// Why a file or a folder of a class was not judged, and what to do about it.
import { printable } from "../../lib/text.ts";
import { isArchive } from "../judging/programs/handed_in.ts";
import type { Skip } from "../judging/skip.ts";
import { someOf } from "../kit/wording.ts";
import { languageOf, USUAL_ENDINGS } from "../running/languages.ts";

const ONE_FOLDER_EACH = "each student needs a folder, with the files under their original names";

function describeNoSource(files: readonly string[]): string {
  if (files.length === 0) return "it is empty, or all in it is hidden: ask for the source again";
  // As in main.cpp.txt, which Notepad makes of main.cpp.
  const misnamed = files.find((file) => languageOf(file.replace(/\.txt$/i, "")));
  if (misnamed) {
    return `${misnamed} has a second ending: rename it to ${misnamed.replace(/\.\w+$/, "")}`;
  }
  const archive = files.find(isArchive);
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
  const files = "files" in skip && skip.files.length > 0 ? ` (${someOf(skip.files)})` : "";
  switch (skip.why) {
    case "elsewhere":
      return `it needs a file that the judge does not take from where it is${files}: put that beside the source, under the name that the source uses, or build it yourself and judge the command after "--"`;
    case "two-ways":
      return `it can be put together in more than one way${files}: take away the files that are not part of it`;
    case "python-name":
      return `one of its modules has the name of one of Python's${files}, and it fails with Python's: rename the module and its import`;
    case "class-folder":
      return `it needs a file that may be another student's${files}: ${ONE_FOLDER_EACH}`;
    case "twin":
      return `it uses a file of which the class has several copies${files}: ${ONE_FOLDER_EACH}`;
    case "no-header":
      return `its header is missing, or was renamed${files}: ${ONE_FOLDER_EACH}`;
    case "part":
      return `it may be only a part of a program that was not judged${files}`;
    case "no-room":
      return "the temporary folder is full: make room there, and judge it again";
    case "no-source":
      return describeNoSource(skip.files);
    case "broken-link":
      return "it is a link that leads nowhere: put the file itself there";
    case "name-not-utf8":
      return "a name is not UTF-8, so it cannot be opened: rename it";
    case "unreadable":
      return `${skip.message}; get a copy that can be read`;
    case "cannot-run":
      return `${skip.message}; fix that, and judge it again`;
    case "interrupted":
      return "Ctrl-C came before it was judged";
  }
}

/** The reason, and what to do. */
export function describeSkip(skip: Skip): string {
  return printable(whySkipped(skip));
}
