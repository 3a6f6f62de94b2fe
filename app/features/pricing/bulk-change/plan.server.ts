import { createHash } from "node:crypto";
import type { Reader } from "@database/connection";
import { listCategoryOptions } from "~/features/catalogue/categories/queries.server";
import type { PriceTerms } from "~/features/pricing/prices/price";
import { findLargeChange } from "~/features/catalogue/products/price-guard";
import { allProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { adjust, type Obstacle } from "./adjustment";
import type { Repricing, Scope } from "./schema.server";

export interface PlannedProduct<Outcome = PriceTerms | Obstacle> extends PriceTerms {
  id: number;
  categoryId: number | null;
  code: string;
  name: string;
  outcome: Outcome;
}

export interface Plan {
  label: string;
  changing: PlannedProduct<PriceTerms>[];
  /** Those of `changing` that the owner must confirm. */
  large: PlannedProduct<PriceTerms>[];
  skipped: PlannedProduct<Obstacle>[];
  /** Differs once any old or new price does, a price is hidden or shown, or a product joins or leaves. */
  fingerprint: string;
}

export async function planRepricing(db: Reader, repricing: Repricing): Promise<Plan> {
  const products = await productsIn(db, repricing.scope)
    .select(["id", "categoryId", "code", "name", "priceKurus", "discountPriceKurus", "priceHidden"])
    .orderBy("sortKey")
    .orderBy("id")
    .execute();
  const changing: Plan["changing"] = [];
  const large: Plan["large"] = [];
  const skipped: Plan["skipped"] = [];
  for (const product of products) {
    const outcome = adjust(product, repricing);
    if (typeof outcome === "string") {
      skipped.push({ ...product, outcome });
      continue;
    }
    const planned = { ...product, outcome };
    const priceHidden = product.priceHidden === 1;
    changing.push(planned);
    const { priceKurus, discountPriceKurus } = product;
    if (findLargeChange({ priceHidden, priceKurus, discountPriceKurus }, { priceHidden, ...outcome }))
      large.push(planned);
  }
  const prices = products
    .toSorted((a, b) => a.id - b.id)
    .map(({ id, priceKurus, discountPriceKurus, priceHidden }) => [
      id,
      priceKurus,
      discountPriceKurus,
      priceHidden,
    ]);
  const hash = createHash("sha256").update(JSON.stringify([repricing, prices]));
  return {
    label: await labelOf(db, repricing, products.length),
    changing,
    large,
    skipped,
    fingerprint: hash.digest("hex").slice(0, 20),
  };
}

export function productsIn(db: Reader, scope: Scope): ProductQuery {
  if (scope === "all") return allProducts(db);
  return "ids" in scope
    ? allProducts(db, scope.ids)
    : allProducts(db).where("categoryId", "is", scope.categoryId);
}

async function labelOf(db: Reader, repricing: Repricing, total: number): Promise<string> {
  const { scope, direction, unit, value, rounding } = repricing;
  const size =
    unit === "amount" ? formatLira(value) : t("admin:prices.percent", { value: formatNumber(value / 100) });
  return [
    await nameOf(db, scope, total),
    t(`admin:prices.summary.${direction}`, { value: size }),
    rounding > 0 && t("admin:prices.roundTo", { lira: rounding }),
  ]
    .filter(Boolean)
    .join(" · ");
}

async function nameOf(db: Reader, scope: Scope, total: number): Promise<string | undefined> {
  if (scope === "all") return t("admin:prices.scopes.all");
  if ("ids" in scope) return t("admin:prices.scopes.selection", { total: formatNumber(total) });
  if (scope.categoryId === null) return t("admin:prices.scopes.none");
  return (await listCategoryOptions(db)).find(({ id }) => id === scope.categoryId)?.name;
}
