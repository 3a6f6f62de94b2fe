import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import {
  finishesIn,
  finishGroups,
  type Finish,
  type FinishGroup,
} from "~/features/catalogue/finishes/finish";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { listIds, publicProducts } from "~/features/catalogue/products/queries.server";
import { translatedProduct } from "~/features/catalogue/products/translated.server";
import type { StoredVariant } from "~/features/catalogue/products/variants.server";
import { readCatalogue, type Catalogue } from "~/features/sales/quotes/catalogue-lines.server";
import { t } from "~/locales/translate";
import { readTranslations, Translations } from "~/platform/translations.server";
import { isSameVariant, type Choice, type ChosenFinish, type ChosenVariant } from "./choice.server";

/** A product that a visitor may see. It holds hidden prices and costs, so it never reaches a page. */
export interface Offered extends ProductDraft {
  id: number;
  slug: string;
  /** The active ones. */
  variants: StoredVariant[];
  finishes: Finish[];
  /** Its `name` is in the request's language. Its variants and finishes are as stored, to be shown through this. */
  translations: Translations;
}

/** A choice as today's catalogue has it. */
export interface Standing {
  variant: StoredVariant | undefined;
  /** Its variant is withdrawn, or the product has gained variants. */
  needsVariant: boolean;
  groups: FinishGroup<Finish>[];
  finishes: Finish[];
  lostFinishes: ChosenFinish[];
}

export async function readOffered(
  db: Reader,
  items: { productId: number | null }[],
): Promise<{ products: Map<number | null, Offered>; catalogue: Catalogue }> {
  const ids = items.flatMap(({ productId }) => productId ?? []);
  const catalogue = await readCatalogue(db, await listIds(publicProducts(db).where("id", "in", anyOf(ids))));
  const translations = await readTranslations(db);
  const products = new Map<number | null, Offered>();
  for (const { id, slug, draft } of catalogue.products.values()) {
    products.set(id, {
      ...draft,
      name: translatedProduct(draft).name,
      translations,
      id,
      slug,
      variants: draft.variants.filter((variant): variant is StoredVariant => variant.active),
      finishes: catalogue.library.filter((finish) => draft.finishIds.includes(finish.id)),
    });
  }
  return { products, catalogue };
}

export function chosenVariant({ axes }: Offered, variant: StoredVariant | undefined): ChosenVariant | null {
  return variant ? { id: variant.id, axes, options: variant.options } : null;
}

/** Whether it can make several lines, which then meet its minimum together. */
export function hasChoices({ variants, finishes }: Offered): boolean {
  return variants.length > 1 || finishGroups(finishes).some((group) => group.finishes.length > 1);
}

export function standingOf(product: Offered, choice: Choice): Standing {
  const variant = product.variants.find((each) =>
    isSameVariant(chosenVariant(product, each), choice.variant),
  );
  const groups = finishGroups(product.finishes, variant?.finishIds);
  const chosenIds = choice.finishes.map(({ id }) => id);
  const finishes = groups.flatMap((group) => group.finishes.find(({ id }) => chosenIds.includes(id)) ?? []);
  return {
    variant,
    needsVariant: !variant && (choice.variant !== null || product.variants.length > 0),
    groups,
    finishes,
    lostFinishes: choice.finishes.filter((chosen) => !finishes.some(({ id }) => id === chosen.id)),
  };
}

/** Why these cannot be one line's finishes. Those of `heldIds` may be ones that the variant does not come in. */
export function finishesProblem(
  product: Offered,
  variant: StoredVariant | undefined,
  ids: number[],
  heldIds: (number | null)[] = [],
): string | null {
  const named = product.finishes.filter(({ id }) => ids.includes(id));
  if (named.length < new Set(ids).size) return t("site:basket.rules.lostFinish");
  const crowded = finishGroups(named).find(({ finishes }) => finishes.length > 1);
  if (crowded)
    return t("site:basket.rules.oneFinish", {
      names: crowded.finishes.map(({ name }) => product.translations.name(name)).join(", "),
    });
  const made = finishesIn(product.finishes, variant?.finishIds);
  const unmade = named.find((finish) => !made.includes(finish) && !heldIds.includes(finish.id));
  return unmade
    ? t("site:basket.rules.unmadeFinish", { finish: product.translations.name(unmade.name) })
    : null;
}
