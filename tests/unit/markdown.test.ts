import { expect, test } from "vitest";
import { isAllowedLink } from "~/lib/links";
import { markdownToText, renderMarkdown } from "~/lib/markdown.server";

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
  ];
  expect([...allowed, ...refused].filter(isAllowedLink)).toEqual(allowed);
  expect(renderMarkdown("[a](javascript:alert(1))").html).not.toContain("<a");
});
