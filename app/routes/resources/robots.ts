import { englishSetting } from "~/features/settings/settings.server";
import { LANGUAGES, prefixOf } from "~/lib/language";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/robots";

const CLOSED = ["events", "product/*/pdf", "search-suggestions"];

/** Private pages are not listed: a crawler has to fetch a page to read its noindex. */
export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  const prefixes = (await englishSetting.get(context.get(appContext))).isOn ? LANGUAGES.map(prefixOf) : [""];
  const rules = [
    "User-agent: *",
    ...prefixes.flatMap((prefix) => CLOSED.map((path) => `Disallow: ${prefix}/${path}`)),
    "",
    `Sitemap: ${url.origin}/sitemap.xml`,
    "",
  ];
  return new Response(rules.join("\n"), { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
