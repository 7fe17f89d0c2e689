// A class as a table: what each student hands in, and the rows that they must get.
import type { ReportJson } from "../../tools/report/json.ts";
import { assertEquals } from "./assert.ts";
import { processTest } from "./process.ts";
import { runTask, writeFiles } from "./tools.ts";

export const ONE_CASE = "roboti --case a.in --shrink-time 0 --time-limit 20";
/** The right answer to this is "kraj 1". */
export const LOST = { "a.in": "1 2\nIR\n6\n" };

/** Each student's files, and then their rows: a verdict, a file, and what it uses or why it is SKIP. */
type Students = Record<string, [files: Record<string, string>, ...rows: string[]]>;

export function rowOf({ verdict, file, uses = [], skip, notes }: ReportJson) {
  const versions = notes.flatMap((note) => /judged with (\S+)\./.exec(note)?.[1] ?? []);
  const rest = skip ? [skip.why] : [...uses, ...versions];
  return [verdict, file!.replaceAll("\\", "/").replace("class/", ""), ...rest].join(" ");
}

/** Marks the folder `class`, unless the line names another. */
export async function mark(cwd: string, words = "class", env?: Record<string, string>) {
  writeFiles(cwd, LOST);
  const { code, stdout, stderr } = await runTask(`judge ${ONE_CASE} --json ${words}`, { cwd, env });
  const reports: ReportJson[] = [JSON.parse(stdout)].flat();
  return { code, stderr, reports, rows: reports.map(rowOf) };
}

export function classTest(name: string, students: Students) {
  processTest(name, async (cwd) => {
    const wanted = Object.entries(students).flatMap(([student, [files, ...rows]]) => {
      writeFiles(`${cwd}/class/${student}`, files);
      return rows.map((row) => student ? row.replace(" ", ` ${student}/`) : row);
    });
    const { code, rows } = await mark(cwd);
    assertEquals(rows.sort(), wanted.sort());
    assertEquals(code === 2, wanted.some((row) => /^SKIP(?!.*no-source)/.test(row)));
  });
}

export const C_MAIN = "int play(void);\nint main() { return play(); }";
export const C_PLAY = 'int puts(const char *);\nint play(void) { puts("kraj 1"); return 0; }';
export const withHeader = (name: string) => `#include "${name}"\nint main() { return play(); }`;

export const PY_MAIN = "import game\ngame.play()";
export const PY_PLAY = 'def play(): print("kraj 1")';

export const javaMain = (body: string) =>
  `public class Main { public static void main(String[] a) { ${body} } }`;
export const JAVA_GAME =
  'class Game { public static void play() { System.out.println("kraj 1"); } }';

export const TS_PLAY = 'export const play = () => console.log("kraj 1");';
export const importing = (name: string) => `import { play } from "${name}";\nplay();`;

export const RUST_PLAY = 'pub fn play() { println!("kraj 1"); }';
export const GO_MAIN = "package main\nfunc main() { play() }";
export const GO_PLAY = 'package main\nimport "fmt"\nfunc play() { fmt.Println("kraj 1") }';
