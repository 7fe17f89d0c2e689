// What a source's text shows without a compiler: its code, and in Java its package and its types.

/** For the languages that write them as C does. */
export function withoutCommentsAndStrings(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

const JAVA_TOKEN =
  /[{}]|\bvoid\s+main\s*\(|\b(?<modifiers>(?:(?:public|final|abstract|strictfp)\s+)*)(?:class|interface|enum|record)\s+(?<name>[\p{L}\d_$]+)/gu;

interface JavaType {
  readonly name: string;
  readonly isPublic: boolean;
  hasMain: boolean;
}

export interface JavaOutline {
  readonly code: string;
  /** The parts of its package's name. */
  readonly inPackage: readonly string[];
  /** Those at the top level. */
  readonly types: readonly JavaType[];
}

export function outlineJava(text: string): JavaOutline {
  const code = withoutCommentsAndStrings(text);
  const types: JavaType[] = [];
  let depth = 0;
  for (const { 0: token, groups } of code.matchAll(JAVA_TOKEN)) {
    const { name, modifiers } = groups!;
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (name && depth === 0) {
      types.push({ name, isPublic: modifiers.includes("public"), hasMain: false });
    } else if (!name && depth === 1 && types.length > 0) types.at(-1)!.hasMain = true;
  }
  const inPackage = /^[ \t]*package\s+([^\s;]+)\s*;/m.exec(code)?.[1].split(".") ?? [];
  return { code, inPackage, types };
}
