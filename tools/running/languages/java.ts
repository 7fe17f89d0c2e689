// This file describes how Java is compiled and run.
import { basename } from "node:path";
import { compile, type Copy, copyInUtf8, isAscii, type Recipe } from "../compile.ts";
import { withoutMain } from "../program.ts";
import {
  canSee,
  hasMain,
  outlineOf,
  packageRoot,
  type Part,
  partsOf,
  wasRead,
} from "./java_parts.ts";
import type { Assembly, Language, Project, SourceFile } from "./language.ts";

/**
 * We turn off the stack's reserved pages. With them, a JVM needs many times the stack's size in
 * memory to search a full stack. Java 8 does not know that flag, so it is told to ignore it.
 */
const STACK = ["-Xss256m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
/**
 * We turn off PerfData, as a JVM that cannot write it into the temporary folder says so on stdout.
 */
const OPTIONS = [...STACK, "-Xms16m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1"];
const IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const JAVAC = ["javac", ...["-Duser.language=en", ...IN_UTF8].map((option) => `-J${option}`)];
/** Java takes the encoding of file names from the locale. */
const LOCALE = { LC_ALL: "C.UTF-8" };

/**
 * This writes a class that starts `mainClass`, as `java` would. From Java 25 on, a `main` need not
 * be static or have arguments.
 */
function starterOf(mainClass: string): string {
  const escaped = mainClass.split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
  return `import java.lang.reflect.*;
    class $Start { public static void main(String[] args) throws Throwable {
      Class<?> type = Class.forName("${escaped}");
      Method main;
      if (Double.parseDouble(System.getProperty("java.specification.version")) < 25) {
        main = type.getMethod("main", String[].class);
      } else try { main = type.getDeclaredMethod("main", String[].class); }
      catch (NoSuchMethodException none) { main = type.getDeclaredMethod("main"); }
      main.setAccessible(true);
      java.lang.invoke.MethodHandle call = java.lang.invoke.MethodHandles.lookup().unreflect(main);
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        call = call.bindTo(constructor.newInstance());
      }
      if (main.getParameterCount() == 0) call.invoke();
      else call.invoke(args);
    } }`;
}

/**
 * A file must have the name of its public type. Of the types with a `main`, we prefer `Main`, then
 * the public one, and then the first. javac must compile the `named` parts, and may read the others.
 */
function recipeFor(
  source: SourceFile,
  parts: readonly Part[],
  named: readonly Part[] = [],
): Recipe {
  const { flags } = source;
  const { types, inPackage } = outlineOf(source);
  const runnable = types.filter(({ hasMain }) => hasMain);
  const publicType = types.find(({ isPublic }) => isPublic);
  const main = runnable.find(({ name }) => name === "Main") ??
    runnable.find(({ isPublic }) => isPublic) ?? runnable[0] ?? publicType;
  const mainClass = [...inPackage, main?.name ?? "Main"].join(".");
  const name = `${(publicType ?? main)?.name ?? "Main"}.java`;
  const saveAs = parts.length > 0 ? [...inPackage, name].join("/") : name;
  const copy = ({ source, saveAs }: Part): Copy =>
    flags.includes("-encoding") ? { ...source, saveAs } : copyInUtf8(source, saveAs);

  const sources = [saveAs, ...named.map((part) => part.saveAs)];
  // Windows gives Java its command line in the system's code page. So we pass a name that is not
  // ASCII inside files: a list of sources, and a class that starts the program.
  const isPlain = isAscii(sources.join("") + mainClass);
  // javac reads only those of the parts that it needs.
  const search = parts.length > 0 ? ["-sourcepath", "."] : [];
  const javac = [...JAVAC, "-encoding", "UTF-8", "-d", ".", ...search, ...flags];
  const java = ["java", ...OPTIONS, ...IN_UTF8];
  return {
    files: [{ source, saveAs }, ...parts].map(copy),
    adds: isPlain
      ? {}
      : { "sources": [...sources, "$Start.java"].join(" "), "$Start.java": starterOf(mainClass) },
    steps: [[...javac, ...isPlain ? sources : ["@sources"]]],
    // The build's whole path may not be ASCII. A run's folder is beside it, so ".." is enough.
    run: (folder) => [...java, "-cp", `../${basename(folder)}`, isPlain ? mainClass : "$Start"],
    env: LOCALE,
  };
}

async function buildJava(source: SourceFile, project: Project): Promise<Assembly> {
  const alone = await compile(source, recipeFor(source, []), project.signal);
  if (!hasMain(source.text)) return { build: alone.kind === "error" ? alone : withoutMain(alone) };
  if (alone.kind === "compiled") return { build: alone };
  const { parts, rivals } = partsOf(source, alone.message, project);
  if (rivals) return { build: alone, doubt: { why: "two-ways", files: rivals } };
  if (parts.length === 0) return { build: alone };
  let build = await compile(source, recipeFor(source, parts), project.signal);
  // javac finds a file by the name of one type only, so it may have missed a file's other types.
  const named = parts.filter((part) => outlineOf(part.source).types.length > 1);
  if (build.kind === "error" && named.length > 0) {
    const again = await compile(source, recipeFor(source, parts, named), project.signal);
    if (again.kind === "compiled") build = again;
  }
  const files = build.files.filter((_, i) => i === 0 || wasRead(parts[i - 1], build));
  return { build: { ...build, files } };
}

export const JAVA: Language = {
  name: "Java",
  endings: [".java"],
  isScript: false,
  startUp: 0.15,
  rightProgram: 'class Main { public static void main(String[] a) { System.out.println("ok"); } }',
  hasMain,
  projectFolderOf: packageRoot,
  canSee,
  build: buildJava,
  messages: {
    error: /(?:^\S.*:\d+: error:|^error:).*/m,
    missingFile: /symbol: +(?:class|variable) (\p{Lu}\S*)/u,
    missingFolder: /package (?:\S*\.)?(\S+) does not exist/,
    crashes: [/^Exception in thread ".*?" (.*)[^]*/m],
    crashStart: /^Exception in thread/,
    fullStack: /StackOverflowError/,
    libraryFrame: /^\s*at java\./,
    readsStdin: "new Scanner(System.in)",
  },
};
