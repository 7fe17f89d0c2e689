// This file says why a file or a folder of a class was not judged, and what to do about it.
import { printable } from "../../lib/text.ts";
import { isArchive } from "../judging/programs/names.ts";
import type { Skip } from "../judging/skip.ts";
import { someOf } from "../kit/wording.ts";
import { languageOf, USUAL_ENDINGS } from "../running/languages/mod.ts";

const OR_COMMAND = 'or build it yourself, and judge the command after "--"';
const ONE_FOLDER_EACH = "each student needs a folder, with the files under their original names";

function describeNoSource(files: readonly string[]): string {
  if (files.length === 0) return "it is empty, or all in it is hidden: ask for the source again";
  // Notepad may save main.cpp as main.cpp.txt.
  const misnamed = files.find((file) => languageOf(file.replace(/\.txt$/i, "")));
  if (misnamed) {
    return `${misnamed} has a second ending: rename it to ${misnamed.replace(/\.\w+$/, "")}`;
  }
  const archive = files.find(isArchive);
  if (archive) return `${archive} is an archive: unpack it`;

  // We name one file of each ending, so that ten PDFs do not hide a Pascal file.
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
      return `it needs a file from a folder in which the judge does not look${files}: if that file belongs to this program, move it into the source's own folder, and make the source look for it there; ${OR_COMMAND}`;
    case "renamed":
      return `it asks for "${skip.wanted}", which may mean a file beside it${files}: rename that file, or write its exact name in a plain import or #include; ${OR_COMMAND}`;
    case "unreadable-part":
      return `it may need a file that cannot be read${files}: get a copy that can be read`;
    case "borrowed":
      return `it uses a file from outside the student's folder, which may be another student's${files}: if you allow that, copy the file into this student's folder, and make the source look for it there`;
    case "two-ways":
      return `it can be put together in more than one way${files}: take away the files that are not part of it`;
    case "python-name":
      return `it imports a name that both Python's library and one of its own files have${files}. The judge gives it the library's module, and it fails with that: rename the file and its import`;
    case "under-try":
      return `it needs a file that it imports only under "try"${files}. The judge leaves such a file out, as an online judge would: move the import out of the "try"`;
    case "needs-tsc":
      return `it uses a part of CommonJS, such as "module", that Deno cannot give it: compile it with tsc, and judge the .js file`;
    case "class-folder":
      return `it needs a file that may be another student's${files}: ${ONE_FOLDER_EACH}`;
    case "twin":
      return `it uses a file of which there are several copies, and it may have got another student's${files}: keep only the right copy, or give each student a folder`;
    case "no-header":
      return `its header is missing, or was renamed${files}: ${ONE_FOLDER_EACH}`;
    case "part":
      return `it fails alone, but it may be only a part of another program${files}: look at the row of that program`;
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
    case "judge-failed":
      return `the judge could not handle it (${skip.message}): build it yourself, and judge the command after "--"`;
    case "interrupted":
      return "Ctrl-C came before it was judged";
  }
}

/** The text gives the reason, and says what to do. */
export function describeSkip(skip: Skip): string {
  return printable(whySkipped(skip));
}
