import type { Route } from "./+types/robots";

/** Private pages are not listed: a crawler has to fetch a page to read its noindex. */
export function loader({ url }: Route.LoaderArgs): Response {
  const rules = [
    "User-agent: *",
    "Disallow: /events",
    "Disallow: /product/*/pdf",
    "Disallow: /search-suggestions",
    "",
    `Sitemap: ${url.origin}/sitemap.xml`,
    "",
  ];
  return new Response(rules.join("\n"), { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
