// The layout's rules, as docs/contributing.md gives them.
import { dirname, join, relative } from "node:path";
import { assert, assertEquals } from "./support/assert.ts";
import { ROOT } from "./support/process.ts";

function sourcesIn(folder: string): string[] {
  return [...Deno.readDirSync(ROOT + folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return sourcesIn(`${folder}/${name}`);
    return name.endsWith(".ts") ? [`${folder}/${name}`] : [];
  });
}

const knownImports = new Map<string, string[]>();

function importsOf(file: string) {
  if (!knownImports.has(file)) knownImports.set(file, readImports(file));
  return knownImports.get(file)!;
}

function readImports(file: string) {
  const text = Deno.readTextFileSync(ROOT + file);
  return [...text.matchAll(/(?:from |import |import\()"(\.[^"]*\.ts)"/g)].map(([, path]) =>
    relative(ROOT, join(ROOT, dirname(file), path)).replaceAll("\\", "/")
  );
}

function reachedFrom(...entries: string[]) {
  const files = new Set(entries);
  for (const file of files) importsOf(file).forEach((next) => files.add(next));
  return files;
}

/** Each import, as "file → file", that `isWrong` picks. */
function wrongImports(isWrong: (from: string, to: string) => boolean) {
  return [...sourcesIn("lib"), ...sourcesIn("tools")]
    .filter((file) => !file.startsWith("tools/dev/"))
    .flatMap((from) =>
      importsOf(from).filter((to) => isWrong(from, to)).map((to) => `${from} → ${to}`)
    );
}

/** What each folder may import, besides its own files and all that those folders may. */
const BELOW: Record<string, string[]> = {
  "tools/diagnosis/": ["tools/report/"],
  "tools/report/": ["tools/judging/", "tools/replay/"],
  "tools/judging/": ["tools/dialogue/"],
  "tools/dialogue/": ["tools/running/"],
  "tools/running/": ["tools/cli/"],
  "tools/packaging/": ["tools/cli/"],
  "tools/replay/": ["tools/cli/"],
  "tools/cli/": ["tools/problems/"],
  "tools/problems/": ["tools/kit/"],
  "tools/kit/": ["lib/"],
  "lib/": [],
};
const isScript = (file: string) => dirname(file) === "tools";
const folderOf = (file: string) => Object.keys(BELOW).find((folder) => file.startsWith(folder))!;
const mayImport = (from: string, to: string): boolean =>
  from === to || BELOW[from].some((next) => mayImport(next, to));

Deno.test("imports run one way", () => {
  const wrong = wrongImports((from, to) =>
    !folderOf(to) || !isScript(from) && !mayImport(folderOf(from), folderOf(to))
  );
  assertEquals(wrong, []);
});

Deno.test("no file of the tools imports itself, by way of others", () => {
  const inCircles = sourcesIn("tools").filter((file) => reachedFrom(...importsOf(file)).has(file));
  assertEquals(inCircles, []);
});

Deno.test("running/ knows no problem", () => {
  const knowsProblem = /^tools\/(problems\/|kit\/problem)/;
  assertEquals(wrongImports((from, to) => from.includes("/running/") && knowsProblem.test(to)), []);
});

Deno.test("no folder has more than 20 source files", () => {
  const folders = Map.groupBy(["lib", "tools", "tests", "bench"].flatMap(sourcesIn), dirname);
  assertEquals([...folders.keys()].filter((folder) => folders.get(folder)!.length > 20), []);
});

const problemOf = (file: string) => /^(?:lib|tools\/problems)\/(\w+)\//.exec(file)?.[1];

Deno.test(
  "a problem is imported by no other, and by the tools only through its mod.ts, film.ts or package.ts",
  () => {
    const wrong = wrongImports((from, to) => {
      if (!problemOf(to) || problemOf(to) === problemOf(from)) return false;
      return problemOf(from) !== undefined ||
        !/^tools\/problems\/\w+\/(mod|film|package)\.ts$/.test(to);
    });
    assertEquals(wrong, []);
  },
);

Deno.test("lib/ holds only what a solver or mod.ts imports", () => {
  const used = reachedFrom("mod.ts", "roboti.ts", "lost_car.ts", "station.ts");
  const unused = sourcesIn("lib").filter((file) => !used.has(file));
  assertEquals(unused, ["lib/lost_car/assembly/kernel.ts"]);
});

Deno.test("the page imports the films, and no generator or shrinker", () => {
  const files = reachedFrom("tools/replay/page/main.ts");
  assert(files.has("tools/problems/station/film.ts"));
  assertEquals([...files].filter((file) => /generate\.ts|\bedge|shrink|smaller/.test(file)), []);
});

Deno.test("no template literal breaks inside a placeholder", () => {
  const broken = ["lib", "tools", "tests", "bench"].flatMap(sourcesIn)
    .filter((file) => /\$\{$/m.test(Deno.readTextFileSync(ROOT + file)));
  assertEquals(broken, []);
});
