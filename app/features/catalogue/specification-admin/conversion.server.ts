import type { StoredProduct } from "~/features/catalogue/products/product";
import { parseValues } from "~/features/catalogue/specifications/notation.server";
import {
  hasChoices,
  sortedChoices,
  valueText,
  type Specification,
  type SpecificationDraft,
} from "~/features/catalogue/specifications/specification";
import { spellingAmong } from "~/features/catalogue/specifications/usage.server";
import { joinCommaList } from "~/lib/comma-list";
import { formatNumber } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

/** Any comma but a decimal one, as in "1,5 mm". */
const LIST_COMMA = /(?<!\d),|,(?!\d)/;

export interface Revalued {
  product: StoredProduct;
  values: string[];
}

export function valuesOf({ draft }: StoredProduct, id: number): string[] {
  return draft.specifications.filter((each) => each.specificationId === id).map(({ value }) => value);
}

/** Reads what each product's page shows as the new kind. Refuses if any of them cannot be. */
export function convertValues(
  products: StoredProduct[],
  from: Specification,
  to: SpecificationDraft,
): Revalued[] {
  const spell = hasChoices(to) ? spellingAmong([]) : (value: string) => value;
  const misfits: Record<"product" | "code" | "value" | "cause", string>[] = [];
  const converted = products.flatMap((product): Revalued[] => {
    const texts = sortedChoices(valuesOf(product, from.id)).map((value) => valueText(from, value));
    try {
      return [{ product, values: readAs(to, texts).map(spell) }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { name, code } = product.draft;
      misfits.push({ product: name, code, value: excerpt(texts.join(", "), 80), cause: error.message });
      return [];
    }
  });
  const [first] = misfits;
  if (!first) return converted;
  const total = formatNumber(misfits.length);
  throw new Refusal(t("admin:specifications.cannotConvert", { ...first, total }), { field: "kind" });
}

function readAs(to: SpecificationDraft, texts: string[]): string[] {
  if (to.kind === "choices")
    return parseValues(to, joinCommaList(texts.flatMap((text) => text.split(LIST_COMMA))));
  if (texts.length > 1 && to.kind !== "text") throw new Refusal(t("admin:specifications.onlyOne"));
  return parseValues(to, texts.join(", "));
}
