import MarkdownIt from "markdown-it";
import { isAllowedLink, leavesSite, withScheme } from "./links";

/** Markup that `renderMarkdown` made, and that `Prose` may therefore show as it is. */
export interface RenderedMarkdown {
  html: string;
}

// Raw HTML stays text, and a line break stays a line break.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true });
const normalizeLink = markdown.normalizeLink.bind(markdown);
markdown.normalizeLink = (address) => normalizeLink(withScheme(address));
markdown.validateLink = isAllowedLink;

markdown.core.ruler.push("vitrin", ({ tokens }) => {
  // The page's own title is its h1, so the text's headings start at h2 and skip no level.
  let previous = 1;
  const levels = [
    ...new Set(tokens.filter(({ type }) => type === "heading_open").map(({ tag }) => tag)),
  ].sort();
  for (const token of tokens) {
    if (token.type === "heading_open") previous = Math.min(6, previous + 1, levels.indexOf(token.tag) + 2);
    if (token.type.startsWith("heading_")) token.tag = `h${previous}`;
    for (const child of token.children ?? []) {
      if (child.type === "image") child.attrSet("loading", "lazy");
      if (child.type === "link_open" && leavesSite(String(child.attrGet("href")))) {
        child.attrSet("target", "_blank");
        child.attrSet("rel", "noreferrer");
      }
    }
  }
});

export function renderMarkdown(text: string): RenderedMarkdown {
  return { html: markdown.render(text) };
}

/** The words alone, for excerpts and searching. */
export function markdownToText(text: string): string {
  return markdown
    .parse(text, {})
    .map(({ type, content, children }) =>
      type === "inline"
        ? (children ?? [])
            .map((child) =>
              child.type.endsWith("break") ? " " : child.type === "image" ? "" : child.content,
            )
            .join("")
        : content,
    )
    .filter(Boolean)
    .join(" ");
}
