// node:assert under @std/assert's names, so that a swap is an edit of this file.
export {
  deepStrictEqual as assertEquals,
  match as assertMatch,
  notDeepStrictEqual as assertNotEquals,
  ok as assert,
} from "node:assert";
import { fail, ok } from "node:assert";

export function assertThrows<E extends Error>(
  action: () => unknown,
  kind: new (...args: never[]) => E,
  includes = "",
): E {
  try {
    action();
  } catch (error) {
    if (!(error instanceof kind)) throw error;
    assertStringIncludes(error.message, includes);
    return error;
  }
  fail(`found no error, wanted one with ${JSON.stringify(includes)}`);
}

export function assertStringIncludes(text: string, part: string) {
  ok(
    text.includes(part),
    `found ${JSON.stringify(text)}, wanted ${JSON.stringify(part)} in it`,
  );
}
