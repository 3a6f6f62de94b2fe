import { packVisitor, STRANGER, type Visitor } from "~/features/content/layout/visitor";
import type { Language } from "~/lib/language";
import { shortCount } from "~/lib/numbers";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { spliceable, type Gap } from "./spliced-gzip";

const STRANGERS_DATA = JSON.stringify(packVisitor(STRANGER));

// Users' text cannot pose as this markup, because its quotation marks are escaped in HTML and in JSON.
const PLACES = new RegExp(
  [
    /(?<=class="heart-button[^"]*" )value="(?<id>\d+)" aria-label="[^":]*(?<name>[^"]*)" name="add"/.source,
    /(?<=data-count="(?<count>favorites|basket)">)/.source,
    /(?<=<input type="hidden" name="seen" value=")(?<seen>0)/.source,
    STRANGERS_DATA.replaceAll("\\", "\\\\"),
  ].join("|"),
  "g",
);

/**
 * Turns a stranger's page or loader data into any visitor's, in gzip. Null if it shows nothing of a visitor.
 * `page-cache.test.ts` compares the result with what the components render.
 */
export function personalizer(text: string, language: Language): ((visitor: Visitor) => Buffer) | null {
  const parts: (string | Gap<Visitor>)[] = [];
  let end = 0;
  for (const { 0: found, index, groups = {} } of text.matchAll(PLACES)) {
    parts.push(text.slice(end, index), gapFor(found, groups, language));
    end = index + found.length;
  }
  return parts.length > 0 ? spliceable([...parts, text.slice(end)]) : null;
}

function gapFor(
  found: string,
  { id, name, count, seen }: Partial<Record<string, string>>,
  language: Language,
): Gap<Visitor> {
  if (id) {
    const label = inLanguage(language, () => t("site:favorites.remove"));
    // Copies, because a piece of a string keeps the whole page in memory.
    const [empty, filled] = structuredClone([
      found,
      `value="${id}" aria-label="${label}${name}" name="remove"`,
    ]);
    const productId = Number(id);
    return {
      size: Math.max(Buffer.byteLength(empty), Buffer.byteLength(filled)),
      fill: ({ favoriteIds }) => (favoriteIds.includes(productId) ? filled : empty),
    };
  }
  if (count === "basket") return { fill: ({ basketCount }) => badgeOf(basketCount) };
  if (count) return { fill: ({ favoriteIds }) => badgeOf(favoriteIds.length) };
  if (seen) return { fill: ({ basketChangedAt }) => String(basketChangedAt) };
  return { fill: (visitor) => JSON.stringify(packVisitor(visitor)) };
}

function badgeOf(count: number): string {
  return count > 0 ? shortCount(count) : "";
}
