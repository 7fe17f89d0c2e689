// For the tests that hold the tools to what a release promised.
import { assertEquals } from "./assert.ts";
import { ROOT } from "./process.ts";

/** Gives the command for a tool's line, with just the permissions that the tool has in the table. */
export function installedWith(permissions: Record<string, string[]>) {
  return (line: string, ...more: string[]) => {
    const [tool, ...args] = line.split(" ");
    const script = `${ROOT}tools/${tool}.ts`;
    return ["deno", "run", "--no-prompt", ...permissions[tool], script, ...args, ...more];
  };
}

/** Each field's path and type. */
function fieldsOf(value: unknown, path = ""): string[] {
  if (typeof value !== "object") return [`${path.slice(1)}: ${typeof value}`];
  return Object.entries(value ?? {}).flatMap(([key, part]) => fieldsOf(part, `${path}.${key}`));
}

export function assertFields(json: string, wanted: Record<string, string>) {
  const found = fieldsOf(JSON.parse(json));
  const fields = Object.entries(wanted).flatMap(([type, names]) =>
    names.split(/\s+/).map((name) => `${name}: ${type}`)
  );
  assertEquals(fields.filter((field) => !found.includes(field)), []);
}
