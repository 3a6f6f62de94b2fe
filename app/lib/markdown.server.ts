import MarkdownIt, { type Token } from "markdown-it";
import { inVisitorsLanguage, isAllowedLink, leavesSite, withScheme } from "./links";
import { paragraphsOf } from "./paragraphs";

/** HTML from `renderMarkdown`, which `Prose` may render unescaped. */
export interface RenderedMarkdown {
  html: string;
  lang?: "tr";
}

// Raw HTML stays text, and a line break stays a line break.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true });
const normalizeLink = markdown.normalizeLink.bind(markdown);
markdown.normalizeLink = (address) => normalizeLink(withScheme(address));
markdown.validateLink = isAllowedLink;

markdown.renderer.rules.table_open = () => '<div class="table-scroll" tabindex="0"><table>\n';
markdown.renderer.rules.table_close = () => "</table></div>\n";

const paragraphsOnly = new MarkdownIt("zero").enable("newline");

/**
 * Short Markdown can expand into huge HTML: a reference link repeats its URL at each use, and a table pads short rows
 * with cells. The HTML may be about this many times as long as the source, plus `ALLOWANCE`.
 */
const MAX_GROWTH = 15;
const ALLOWANCE = 5000;
/** The estimated length of a token's HTML, such as `<td>` and a line break. */
const TAG_LENGTH = 5;

class Overgrown extends Error {}

function roomFor(text: string): number {
  return text.length * MAX_GROWTH + ALLOWANCE;
}

// Checked during parsing, because a huge table would exhaust the memory before the "growth" rule runs.
markdown.block.State = class extends markdown.block.State {
  override push(type: string, tag: string, nesting: Token["nesting"]): Token {
    if (this.tokens.length * TAG_LENGTH > roomFor(this.src)) throw new Overgrown();
    return super.push(type, tag, nesting);
  }
};

markdown.core.ruler.push("growth", ({ src, tokens }) => {
  let room = roomFor(src);
  for (const { tag, attrs } of tokens.flatMap((token) => [token, ...(token.children ?? [])])) {
    room -= tag ? tag.length + "<>\n".length : 0;
    for (const [name, value] of attrs ?? []) {
      room -= name.length + markdown.utils.escapeHtml(String(value)).length;
    }
    if (room < 0) throw new Overgrown();
  }
});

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
      if (child.type === "link_open")
        child.attrSet("href", inVisitorsLanguage(String(child.attrGet("href"))));
      if (child.type === "link_open" && leavesSite(String(child.attrGet("href")))) {
        child.attrSet("target", "_blank");
        child.attrSet("rel", "noreferrer");
      }
    }
  }
});

/** Null for a text that would grow too much. */
function parseInFull(text: string): Token[] | null {
  try {
    return markdown.parse(text, {});
  } catch (error) {
    if (error instanceof Overgrown) return null;
    throw error;
  }
}

/** Forms reject a text that expands too much, but 0.1.0 may have stored one. It is shown as plain text. */
function parse(text: string): Token[] {
  return parseInFull(text) ?? paragraphsOnly.parse(text, {});
}

export function growsTooMuch(text: string): boolean {
  return parseInFull(text) === null;
}

/** `inserts` is trusted HTML, each to follow the nth paragraph as `paragraphsOf` counts them, or else the whole text. */
export function renderMarkdown(text: string, inserts: [nth: number, html: string][] = []): RenderedMarkdown {
  const tokens = parse(text);
  const ends = inserts.length > 0 ? paragraphsOf(text).map(({ endLine }) => endLine) : [];
  const render = (some: Token[]): string => markdown.renderer.render(some, markdown.options, {});
  let html = "";
  for (const [nth, insert] of inserts.toSorted(([a], [b]) => a - b)) {
    const next = tokens.findIndex(
      ({ level, map }) => level === 0 && map && map[0] >= (ends[nth - 1] ?? Infinity),
    );
    html += render(tokens.splice(0, next < 0 ? tokens.length : next)) + insert;
  }
  return { html: html + render(tokens) };
}

/** Takes the first paragraph off a longer text, if it has no picture and about `maxLength` characters at most. */
export function withLead(
  { html }: RenderedMarkdown,
  maxLength: number,
): { lead: RenderedMarkdown | null; body: RenderedMarkdown } {
  const [first = ""] = /^<p>.*?<\/p>\n/s.exec(html) ?? [];
  const length = first.replace(/<[^>]*>/g, "").trim().length;
  const isLead = first !== "" && first !== html && length <= maxLength && !first.includes("<img");
  return isLead
    ? { lead: { html: first }, body: { html: html.slice(first.length) } }
    : { lead: null, body: { html } };
}

/** The words alone, for searching and for structured data. */
export function markdownToText(text: string): string {
  return wordsIn(parse(text));
}

/** The text of the paragraphs only, for an excerpt. Headings and table cells would run into the next sentence. */
export function markdownToSentences(text: string): string {
  return wordsIn(parse(text).filter((_token, at, tokens) => tokens[at - 1]?.type === "paragraph_open"));
}

function wordsIn(tokens: Token[]): string {
  return tokens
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
