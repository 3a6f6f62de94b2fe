import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { ruleOf } from "~/features/catalogue/products/rules.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { textKey } from "~/platform/translations.server";
import type { Phrase } from "./phrase";

// A product keeps its English in its own fields, so its phrases are read from them and written to them.
const FIELDS = ["nameEn", "descriptionEn", "featuresEn", "materialEn", "tagsEn"] as const;
type EnglishField = (typeof FIELDS)[number];

export async function readProductPhrases(db: Reader, ids: number[]): Promise<Phrase[]> {
  const stale = await db
    .selectFrom("staleTranslations")
    .select(["productId", "field"])
    .where("productId", "in", anyOf(ids))
    .execute();
  return (await readStoredProducts(db, ids)).flatMap(({ id, draft }) =>
    FIELDS.flatMap((field) => {
      const { translates, type } = PRODUCT_FIELDS[field];
      const [source = "", text = ""] = [draft[translates], draft[field]].map((value) =>
        type === "commaList" ? joinCommaList([value].flat()) : [value].flat().join("\n"),
      );
      if (source === "" && text === "") return [];
      return {
        key: textKey("products", id, field),
        owner: [draft.name, draft.code].filter(Boolean).join(" · "),
        label: t(`admin:english.fields.${translates}`),
        source,
        text,
        isStale: stale.some((each) => each.productId === id && each.field === field),
        isLong: type === "text" || type === "lines",
      };
    }),
  );
}

export function productIdsOf(keys: string[]): number[] {
  return [...new Set(keys.flatMap((key) => parseId(/^products\/(\d+)\./.exec(key)?.[1]) ?? []))];
}

/** The product form's own limits. */
export function productTextProblem(key: string, text: string): string | undefined {
  const field = fieldOf(key);
  return ruleOf(PRODUCT_FIELDS[field]).safeParse(valueOf(field, text)).error?.issues[0]?.message;
}

export async function writeProductPhrases(change: Change, phrases: Phrase[]): Promise<void> {
  const products = await readStoredProducts(change.tx, productIdsOf(phrases.map(({ key }) => key)));
  const writes = products.map((existing) => {
    const own = phrases.filter(({ key }) => productIdsOf([key])[0] === existing.id);
    const english = own.map(({ key, text }) => [fieldOf(key), valueOf(fieldOf(key), text)] as const);
    return { existing, draft: { ...existing.draft, ...Object.fromEntries(english) } };
  });
  await writeProducts(change, writes);
  // A translation that is confirmed as it stands changes no column.
  for (const { key } of phrases)
    await change.tx
      .deleteFrom("staleTranslations")
      .where("productId", "in", productIdsOf([key]))
      .where("field", "=", fieldOf(key))
      .execute();
}

function fieldOf(key: string): EnglishField {
  return key.slice(key.indexOf(".") + 1) as EnglishField;
}

function valueOf(field: EnglishField, text: string): string | string[] {
  const { type } = PRODUCT_FIELDS[field];
  if (type === "line" || type === "text") return text;
  const items = type === "lines" ? text.split("\n").map((item) => item.trim()) : splitCommaList(text);
  return [...new Set(items)].filter(Boolean);
}
