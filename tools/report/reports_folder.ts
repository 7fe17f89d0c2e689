// The folder of one marking of a class. In it, each solution has a folder that mirrors its path in the class.
import { dirname, join, relative, sep } from "node:path";
import { exists, tryTo, writeFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { REPORTS_MARK } from "../judging/saved_names.ts";
import { discard } from "../running/scratch.ts";

/** The same for two names that some file system takes for one. */
function keyOf(path: string): string {
  return path.normalize("NFKC").toUpperCase().toLowerCase().replace(/[. ]+$/, "");
}

export class ReportsFolder {
  readonly path: string;
  #wasThere: boolean;
  /** Our folder for each folder of the class, by its path there. */
  #mirrors = new Map<string, string>();
  #taken = new Set<string>();

  /** Makes a new folder, or takes the new or empty one that is `named`. */
  constructor(problem: string, named: string | undefined, readonly classFolder: string) {
    let number = 1;
    while (!named && exists(`reports-${problem}-${number}`)) number++;
    this.path = named ?? `reports-${problem}-${number}`;
    this.#wasThere = exists(this.path);
    tryTo(`write the reports into ${this.path}`, () => {
      Deno.mkdirSync(this.path, { recursive: named !== undefined });
      if ([...Deno.readDirSync(this.path)].length > 0) throw new UsageError("it is not empty");
    });
    const data = "The judge wrote this folder, and never takes it for a student's or for tests.\n";
    writeFile(join(this.path, REPORTS_MARK), { data });
  }

  /** Takes it away again, before anything is written. */
  abandon(): void {
    discard(this.#wasThere ? join(this.path, REPORTS_MARK) : this.path);
  }

  /** A solution's path in the class, which tells nothing of where the class is. */
  nameOf(solution: string): string {
    const parts = relative(this.classFolder, solution).split(sep);
    // A path on another drive of Windows stays absolute.
    return parts.map((part) => part.replace(/:$/, "")).join("/") || "class";
  }

  /** For a name from `nameOf`: a folder that no other solution has. It is not made yet. */
  claim(name: string): string {
    const wanted = join(this.#mirrorOf(dirname(name)), name.split("/").at(-1)!);
    let path = wanted;
    for (let number = 2; this.#taken.has(keyOf(path)); number++) path = `${wanted}-${number}`;
    this.#taken.add(keyOf(path));
    return path;
  }

  #mirrorOf(folder: string): string {
    if (folder === ".") return this.path;
    if (!this.#mirrors.has(folder)) this.#mirrors.set(folder, this.claim(folder));
    return this.#mirrors.get(folder)!;
  }
}
