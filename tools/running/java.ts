// How Java is compiled and run.
import { basename } from "node:path";
import { isAscii, type Recipe, type Source } from "./recipe.ts";
import { outlineJava } from "./outline.ts";

export const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/**
 * With reserved pages, a JVM whose stack is full takes many times its size in memory to look through
 * it. Java 8 has none, and does not know the flag.
 */
const STACK = ["-Xss256m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/** A JVM that cannot write its counters into the temporary folder would say so on stdout. */
const OPTIONS = [...STACK, "-Xms16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1"];
const IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
/** Java takes the encoding of files' names from the locale. */
const LOCALE = { LC_ALL: "C.UTF-8" };

/** Windows gives Java its command line in the system's code page. So a name with other letters goes by files. */
function byFiles(saveAs: string, mainClass: string): Record<string, string> {
  const escaped = mainClass.split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
  return {
    "sources": `${saveAs} $Start.java`,
    "$Start.java": `class $Start { public static void main(String[] args) throws Throwable {
      java.lang.reflect.Method main = Class.forName("${escaped}").getMethod("main", String[].class);
      main.setAccessible(true);
      java.lang.invoke.MethodHandles.lookup().unreflect(main).invoke(args);
    } }`,
  };
}

/** A public type fixes the file's name. Of those with a `main`, `Main` is run, or else the public one. */
export function java({ text, folder, flags, parts }: Source): Recipe {
  const { code, types, inPackage } = outlineJava(text);
  const runnable = types.filter(({ hasMain }) => hasMain);
  const publicType = types.find(({ isPublic }) => isPublic);
  const main = runnable.find(({ name }) => name === "Main") ??
    runnable.find(({ isPublic }) => isPublic) ?? runnable[0] ?? publicType;
  const mainClass = [...inPackage, main?.name ?? "Main"].join(".");
  const name = `${(publicType ?? main)?.name ?? "Main"}.java`;
  const saveAs = parts.length > 0 ? [...inPackage, name].join("/") : name;
  const isPlain = isAscii(saveAs + mainClass);

  const javac = ["javac", ...["-Duser.language=en", ...IN_UTF8].map((option) => `-J${option}`)];
  // javac reads only those of the parts that it needs.
  const search = parts.length > 0 ? ["-sourcepath", "."] : [];
  // The folder of a run lies beside this one, whose whole path may have any letters.
  const classes = ["-cp", `../${basename(folder)}`];
  return {
    saveAs,
    adds: isPlain ? {} : byFiles(saveAs, mainClass),
    lacksMain: !JAVA_MAIN.test(code),
    compile: [
      ...javac,
      "-encoding",
      "UTF-8",
      "-d",
      ".",
      ...search,
      ...flags,
      isPlain ? saveAs : "@sources",
    ],
    run: ["java", ...OPTIONS, ...IN_UTF8, ...classes, isPlain ? mainClass : "$Start"],
    env: LOCALE,
  };
}
