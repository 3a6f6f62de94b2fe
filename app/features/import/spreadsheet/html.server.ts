import { compile } from "html-to-text";
import { cleanLine, cleanText } from "~/lib/turkish-text";

const BLOCKS = "p|div|br|ul|ol|li|h[1-6]|table|tbody|thead|tr|td|th|blockquote|section|article|hr";
const INLINE = "a|b|i|u|em|strong|span|font|img|sup|sub|small|center|script|style|iframe|meta|o:p";
const BLOCK_TAG = new RegExp(`</?(${BLOCKS})(\\s[^<>]*|/)?>`, "i");
const MARKUP = new RegExp(
  `</?(${BLOCKS}|${INLINE})(\\s[^<>]*|/)?>|&([a-z]{2,8}\\d{0,2}|#\\d+|#x[\\da-f]+);`,
  "i",
);

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 50, maxInputLength: 200_000 },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "• " } },
    { selector: "tr", format: "block", options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...["td", "th"].map((selector) => ({ selector, format: "inlineSurround", options: { suffix: " " } })),
    ...["img", "hr", "script", "style", "iframe"].map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6", "blockquote"].map((selector) => ({
      selector,
      format: "paragraph",
    })),
  ],
});

export function htmlToText(html: string): string {
  // If there are no block tags, keep the text's own line breaks.
  const text = convert(BLOCK_TAG.test(html) ? html : html.replaceAll("\n", "<br>"));
  return cleanText(text.replace(/[ \u00a0]+$/gm, "")).replace(/\n{3,}/g, "\n\n");
}

/** A description may be HTML or text. An apostrophe in front, which export writes, keeps markup as it stands. */
export function readDescription(cell: string): string {
  if (!MARKUP.test(cell)) return cell;
  return cell.startsWith("'") ? cell.slice(1) : htmlToText(cell);
}

export function guardDescription(text: string): string {
  return MARKUP.test(text) ? `'${text}` : text;
}

/** Shops escape `&` in names as `&amp;` but leave `<` unescaped, so decode entities without parsing tags. */
export function withoutEntities(text: string): string {
  return cleanLine(text.includes("&") ? convert(text.replaceAll("<", "&lt;")) : text);
}
