import { expect, test } from "vitest";
import { isAllowedLink } from "~/lib/links";
import { growsTooMuch, markdownToText, renderMarkdown } from "~/lib/markdown.server";

test("raw HTML stays text, and line breaks stay", () => {
  expect(renderMarkdown("<script>a</script>\n**b**").html).toBe(
    "<p>&lt;script&gt;a&lt;/script&gt;<br>\n<strong>b</strong></p>\n",
  );
});

test("headings start below the page's own and skip no level", () => {
  expect(renderMarkdown("# a\n#### b\n# c").html.match(/<h\d/g)).toEqual(["<h2", "<h3", "<h2"]);
});

test("the words alone are left for an excerpt", () => {
  expect(markdownToText("## Başlık\n[Bir](/a) **iki**\nüç ![resim](/b.jpg)").trim()).toBe(
    "Başlık Bir iki üç",
  );
});

test("links are limited to the web, mail, phone and this site", () => {
  const allowed = [
    "https://example.com/a?b",
    "http://example.com",
    "mailto:info@example.com",
    "tel:+902120000000",
    "/",
    "/products?a=1",
  ];
  const refused = [
    "javascript:alert(1)",
    "JAVASCRIPT:a",
    "data:text/html,a",
    "//example.com",
    "/\\example.com",
    "example.com",
    "https://",
    "/a b",
    "ftp://example.com",
    `https://${"ç".repeat(1001)}`,
  ];
  expect([...allowed, ...refused].filter(isAllowedLink)).toEqual(allowed);
  expect(renderMarkdown("[a](javascript:alert(1))").html).not.toContain("<a");
});

test.each([
  ["a reference's address", `[a]: /${"x".repeat(25_000)}\n\n${"[a] ".repeat(6000)}`],
  ["a reference's title", `[a]: / '${'"'.repeat(25_000)}'\n\n${"![a]".repeat(6000)}`],
  ["a reference in a table", `[a]: /${"x".repeat(25_000)}\n\n|a|\n|-|\n${"[a]\n".repeat(6000)}`],
  ["tables of short rows", `${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"a\n".repeat(250)}\n`.repeat(33)],
  ["nested quotations", `${">".repeat(90)}a\n\n`.repeat(500)],
])("a text that %s would blow up is shown as it was typed", (_title, text) => {
  expect(growsTooMuch(text)).toBe(true);
  const { html } = renderMarkdown(text);
  expect(new Set(html.match(/<\w+/g)).size).toBeLessThanOrEqual(2);
  expect(html.length).toBeLessThan(6 * text.length);
  expect(markdownToText(text).length).toBeLessThanOrEqual(text.length);
});

test("references and dense tables work, and a table scrolls by itself", () => {
  expect(renderMarkdown("[Bir][a] [a]\n\n[a]: /a").html).toBe(
    '<p><a href="/a">Bir</a> <a href="/a">a</a></p>\n',
  );
  const table = `${"| a ".repeat(12)}|\n${"|--:".repeat(12)}|\n${`${"| 1 ".repeat(12)}|\n`.repeat(900)}`;
  expect(renderMarkdown(table).html).toMatch(/^<div class="table-scroll" tabindex="0"><table>/);
});
