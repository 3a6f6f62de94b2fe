import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { productsUnder, readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { findLargeChange } from "~/features/catalogue/products/price-guard";
import { allProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { parseStoredBreaks } from "~/features/catalogue/products/row.server";
import { inSteps } from "~/features/catalogue/products/steps.server";
import { variantPricesOf } from "~/features/catalogue/products/variants.server";
import type { Currency } from "~/lib/currency";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { adjust, type Obstacle, type Prices } from "./adjustment";
import type { Repricing, Scope } from "./schema.server";

const PRODUCTS_A_TURN = 2000;

/** The prices of a plain product, or of one variant. */
export interface PlannedPrice<Outcome = Prices | Obstacle> extends Prices {
  /** The product's, as is the name. */
  id: number;
  name: string;
  categoryId: number | null;
  code: string;
  currency: Currency;
  variant: { id: number; options: string[]; active: boolean } | null;
  outcome: Outcome;
}

export interface Plan {
  label: string;
  changing: PlannedPrice<Prices>[];
  /** Those of `changing` that the owner must confirm. */
  large: PlannedPrice<Prices>[];
  skipped: PlannedPrice<Obstacle>[];
  /** Differs once any old or new price does, a price is hidden or shown, or a product or variant joins or leaves. */
  fingerprint: string;
}

export async function planRepricing(db: Reader, repricing: Repricing): Promise<Plan> {
  const { id: ids } = await columnsOf(
    db,
    productsIn(db, repricing.scope)
      .select("id")
      .$if(repricing.currency !== undefined, (query) =>
        query.where("currency", "=", repricing.currency ?? "TRY"),
      )
      .orderBy("sortKey")
      .orderBy("id"),
    ["id"],
  );
  const products = [];
  for (const chunk of chunksOf(ids, PRODUCTS_A_TURN)) {
    await nextTurn();
    const read = allProducts(db, chunk)
      .select(["id", "categoryId", "code", "name", "priceHidden", "variantCount"])
      .select(["currency", "priceKurus", "discountPriceKurus", "quantityBreaks"]);
    products.push(...(await read.orderBy("sortKey").orderBy("id").execute()));
  }
  const lists: Pick<Plan, "changing" | "large" | "skipped"> = { changing: [], large: [], skipped: [] };
  const contents: [id: number, prices: string][] = [];
  for await (const step of inSteps(products)) {
    const variantsOf = await variantPricesOf(
      db,
      step.flatMap(({ id, variantCount }) => (variantCount > 0 ? id : [])),
    );
    for (const product of step) {
      const { id, name, categoryId, currency } = product;
      const priceHidden = product.priceHidden === 1;
      const seen: unknown[] = [id, priceHidden, currency];
      for (const row of product.variantCount > 0 ? variantsOf(id) : [null]) {
        const { code, priceKurus, discountPriceKurus, quantityBreaks: storedBreaks } = row ?? product;
        const quantityBreaks = parseStoredBreaks(storedBreaks);
        const variant = row && { id: row.id, options: row.options.split("\n"), active: row.active === 1 };
        const old = {
          id,
          name,
          categoryId,
          code,
          currency,
          variant,
          priceKurus,
          discountPriceKurus,
          quantityBreaks,
        };
        seen.push(row?.id, priceKurus, discountPriceKurus, storedBreaks);
        const outcome = adjustIn(currency, old, repricing);
        if (typeof outcome === "string") {
          lists.skipped.push({ ...old, outcome });
          continue;
        }
        const planned = { ...old, outcome };
        lists.changing.push(planned);
        const before = { priceHidden, priceKurus, discountPriceKurus, quantityBreaks };
        if (findLargeChange(before, { priceHidden, ...outcome })) lists.large.push(planned);
      }
      contents.push([id, JSON.stringify(seen)]);
    }
  }
  const hash = createHash("sha256").update(JSON.stringify(repricing));
  for (const [, prices] of contents.sort(([a], [b]) => a - b)) hash.update(prices);
  return {
    ...lists,
    label: await labelOf(db, repricing, products.length),
    fingerprint: hash.digest("hex").slice(0, 20),
  };
}

/** Among mixed products an amount and a rounding are in lira, and would be far too coarse for the others. */
function adjustIn(currency: Currency, old: Prices, repricing: Repricing): Prices | Obstacle {
  if (currency === (repricing.currency ?? "TRY")) return adjust(old, repricing);
  if (repricing.unit === "amount") return "currency";
  return adjust(old, { ...repricing, rounding: repricing.rounding === 0 ? 0 : 1 });
}

export function countProducts(prices: PlannedPrice[]): number {
  return new Set(prices.map(({ id }) => id)).size;
}

export function productsIn(db: Reader, scope: Scope): ProductQuery {
  if (scope === "all") return allProducts(db);
  if ("ids" in scope) return allProducts(db, scope.ids);
  const { categoryId } = scope;
  return categoryId === null
    ? allProducts(db).where("categoryId", "is", null)
    : productsUnder(db, [categoryId]);
}

async function labelOf(db: Reader, repricing: Repricing, total: number): Promise<string> {
  const { scope, direction, unit, value, rounding, currency = "TRY" } = repricing;
  const size =
    unit === "amount"
      ? formatMoney(value, currency)
      : t("admin:prices.percent", { value: formatNumber(value / 100) });
  return [
    await nameOf(db, scope, total),
    repricing.currency && t(`admin:rates.names.${currency}`),
    t(`admin:prices.summary.${direction}`, { value: size }),
    rounding > 0 &&
      t(currency === "TRY" ? "admin:prices.roundTo" : "admin:prices.roundToUnits", { units: rounding }),
  ]
    .filter(Boolean)
    .join(" · ");
}

async function nameOf(db: Reader, scope: Scope, total: number): Promise<string> {
  if (scope === "all") return t("admin:prices.scopes.all");
  if ("ids" in scope) return t("admin:prices.scopes.selection", { total: formatNumber(total) });
  if (scope.categoryId === null) return t("admin:prices.scopes.none");
  return pathText((await readCategoryTree(db)).pathOf(scope.categoryId));
}
