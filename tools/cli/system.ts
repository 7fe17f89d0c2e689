// Asking a program of the system, such as ps.
import { decode } from "../../lib/text.ts";

/** What a program of the system prints, or nothing if the system lacks it. */
export function printedBy([program, ...args]: readonly string[]): string {
  try {
    return decode(new Deno.Command(program, { args }).outputSync().stdout);
  } catch {
    return "";
  }
}
