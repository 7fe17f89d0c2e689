// One statement, as LaTeX for problemtools and as HTML for DOMjudge. Its source has headings (##),
// paragraphs, lists (-, which get numbers), fenced pictures and `code`, and nothing else of Markdown.
import type { PackageFacts } from "../kit/package_facts.ts";
import type { Problem } from "../kit/problem.ts";

interface Markup {
  escape(text: string): string;
  code(text: string): string;
  heading(text: string): string;
  paragraph(text: string): string;
  list(items: readonly string[]): string;
  /** Takes text that is not escaped. */
  picture(text: string): string;
}

const LATEX: Markup = {
  escape: (text) => text.replace(/[&%$#_{}]/g, "\\$&").replace(/\s≤\s/g, () => "~$\\le$~"),
  code: (text) => `\\texttt{${text}}`,
  heading: (text) => `\\section*{${text}}`,
  paragraph: (text) => text,
  list: (items) =>
    ["\\begin{enumerate}", ...items.map((item) => `\\item ${item}`), "\\end{enumerate}"].join("\n"),
  picture: (text) => `\\begin{verbatim}\n${text}\n\\end{verbatim}`,
};

const HTML: Markup = {
  escape: (text) =>
    text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(
      /\s≤\s/g,
      "&nbsp;≤&nbsp;",
    ),
  code: (text) => `<code>${text}</code>`,
  heading: (text) => `<h2>${text}</h2>`,
  paragraph: (text) => `<p>${text}</p>`,
  list: (items) => ["<ol>", ...items.map((item) => `<li>${item}</li>`), "</ol>"].join("\n"),
  picture: (text) => `<pre>${HTML.escape(text)}</pre>`,
};

function render(source: string, markup: Markup): string {
  const inline = (text: string): string =>
    markup.escape(text).replace(/`([^`]+)`/g, (_, code) => markup.code(code));
  const blocks = source.trim().split("\n\n").map((block) => {
    if (block.startsWith("```")) return markup.picture(block.split("\n").slice(1, -1).join("\n"));
    if (block.startsWith("## ")) return markup.heading(inline(block.slice(3)));
    if (block.startsWith("- ")) return markup.list(block.slice(2).split("\n- ").map(inline));
    return markup.paragraph(inline(block));
  });
  return `${blocks.join("\n\n")}\n`;
}

/** A page of the manual has the statement, then "## Sample", and then what would spoil the problem. */
function partsOf({ page }: PackageFacts): { statement: string; pictures: string[] } {
  const [, statement, samples] = /^## The problem\n([^]*?)^## Sample.*\n([^]*?)^## /m.exec(page)!;
  return {
    statement,
    pictures: [...samples.matchAll(/^```text\n([^]*?)^```/gm)].map(([, text]) => text),
  };
}

/** Each sample is two pictures: an input, and its output or its transcript. */
export function samplesOf(facts: PackageFacts): { input: string; shown: string }[] {
  const { pictures } = partsOf(facts);
  return pictures.flatMap((input, i) => i % 2 ? [] : [{ input, shown: pictures[i + 1] }]);
}

function withCredit(facts: PackageFacts): string {
  const { source, addition } = facts;
  return [partsOf(facts).statement.trim(), addition, `## Source\n\nRetold from ${source}.`].filter(
    Boolean,
  ).join("\n\n");
}

/** problemtools adds the samples itself. */
export function statementInLatex(facts: PackageFacts): string {
  return `\\problemname{${facts.title}}\n\n${render(withCredit(facts), LATEX)}`;
}

export function statementInHtml(facts: PackageFacts, problem: Problem): string {
  const picture = (text: string): string => `\`\`\`\n${text}\`\`\``;
  const samples = samplesOf(facts).flatMap(({ input, shown }, i) => {
    const legend = "You read the lines after `<`, and print the lines after `>`.";
    if (problem.interactive) return [`## Sample interaction ${i + 1}`, legend, picture(shown)];
    return [
      `## Sample input ${i + 1}`,
      picture(input),
      `## Sample output ${i + 1}`,
      picture(shown),
    ];
  });
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${facts.title}</title>
<style>
body { max-width: 45rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 sans-serif; }
pre { padding: 0.5rem; border: 1px solid #aaa; line-height: 1.2; }
</style>
<h1>${facts.title}</h1>
${render([withCredit(facts), ...samples].join("\n\n"), HTML)}</html>
`;
}
