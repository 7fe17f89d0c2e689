// One self-contained page: the case as data, and a script that replays it.
import { gzipSync } from "node:zlib";
import template from "./page/page.html" with { type: "text" };
import style from "./page/page.css" with { type: "text" };
import script from "./page/script.generated.js" with { type: "text" };
import type { PageData } from "./page_data.ts";

export function pageOf({ output, ...rest }: PageData): string {
  const data = {
    output: output && { ...output, text: gzipSync(output.text).toString("base64") },
    ...rest,
  };
  // With no "<" in it, the user's text cannot end its element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    style: `<style>${style}</style>`,
    data: `<script type="application/json" id="data">${json}</script>`,
    script: `<script>${script}</script>`,
  };
  return template.replace(/<!-- (style|data|script) -->/g, (_, name) => parts[name]);
}
