import { setImmediate as nextTurn } from "node:timers/promises";
import { allProducts, publicProducts } from "~/features/catalogue/products/queries.server";
import { inSteps } from "~/features/catalogue/products/steps.server";
import { activeVariantsOf } from "~/features/catalogue/products/variants.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { DAY } from "~/lib/dates";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Toast } from "~/lib/toast";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { success, warning } from "~/platform/replies.server";
import { getPastDiscounts } from "./campaign-history.server";
import { getDiscounts } from "./discounts.server";
import { PRICE_COLUMNS, variantPricesWithPast, type StoredPrices } from "./past.server";
import { covers, type Discount, type Price } from "./price";

const NAMED = 3;
/** So that the campaign's screen opens at once. What the site strikes through never depends on this. */
const CHECKED_PRICES = 2000;

interface Overstated<Product> {
  product: Product;
  /** Null for a plain product. */
  variantName: string | null;
  price: Price;
}

/** A warning when the struck-through price of a product, or of any of its variants, is missing or below the list price. */
export async function productWarning(app: App, id: number): Promise<string | null> {
  const products = await allProducts(app.db.read, [id]).select(PRICE_COLUMNS).execute();
  const overstated = await findOverstated(app, products, await getDiscounts(app), app.now());
  if (!overstated[0]) return null;
  const { product, price } = overstated[0];
  const listed = (amount: number): string => formatMoney(amount, product.currency);
  const { referenceDays: days } = await catalogueSetting.get(app);
  if (product.variantCount > 0) {
    const names = overstated.map(({ variantName, price: { wasKurus } }) => {
      const name = excerpt(variantName ?? "", 60);
      return wasKurus === null
        ? t("admin:prices.warnings.variantWithout", { name })
        : t("admin:prices.warnings.variantWith", { name, was: listed(wasKurus) });
    });
    return t("admin:prices.warnings.variants", { days, total: names.length, names: firstOf(names) });
  }
  return price.wasKurus === null
    ? t("admin:prices.warnings.noDiscount", { days, price: listed(price.netKurus) })
    : t("admin:prices.warnings.smallerDiscount", {
        days,
        was: listed(price.wasKurus),
        price: listed(product.priceKurus),
      });
}

/** The same for a campaign's products: today, or on its first day if that is still to come. */
export async function campaignWarning(app: App, campaignId: number): Promise<string | null> {
  const discounts = await getDiscounts(app);
  const campaign = discounts.find((discount) => discount.campaignId === campaignId);
  const { referenceDays: days } = await catalogueSetting.get(app);
  if (!campaign || campaign.endsAt <= app.now() || days === 0) return null;

  const at = Math.max(app.now(), campaign.startsAt);
  await nextTurn();
  const active = await publicProducts(app.db.read)
    .select(["products.id", "categoryId", "discountPriceKurus", "variantCount", "updatedAt"])
    .execute();
  await nextTurn();
  const covered = active.filter((product) => covers(campaign, product));
  const others = (await getPastDiscounts(app)).filter(
    ({ endsAt, startsAt }) => endsAt > campaign.startsAt - days * DAY && startsAt < campaign.startsAt,
  );
  const checked = likeliestOf(
    covered,
    (product) => product.discountPriceKurus !== null || others.some((other) => covers(other, product)),
  );
  await nextTurn();
  const likeliest = await allProducts(app.db.read, checked)
    .select([...PRICE_COLUMNS, "name"])
    .orderBy("sortKey")
    .execute();
  const names: string[] = [];
  for await (const products of inSteps(likeliest)) {
    const overstated = await findOverstated(app, products, discounts, at);
    for (const { name } of new Set(overstated.map(({ product }) => product))) names.push(excerpt(name, 40));
  }
  if (names.length === 0) return null;
  return t("admin:prices.warnings.campaign", {
    days,
    total: formatNumber(names.length) + (checked.length < covered.length ? "+" : ""),
    names: firstOf(names),
  });
}

/** Those that were discounted before, then the last changed, up to `CHECKED_PRICES`. */
function likeliestOf<Product extends { id: number; variantCount: number; updatedAt: number }>(
  products: Product[],
  wasDiscounted: (product: Product) => boolean,
): number[] {
  const ranked = products
    .map((product) => ({ product, rank: wasDiscounted(product) ? 1 : 0 }))
    .sort((a, b) => b.rank - a.rank || b.product.updatedAt - a.product.updatedAt);
  let prices = 0;
  return ranked
    .filter(({ product }) => (prices += product.variantCount || 1) <= CHECKED_PRICES)
    .map(({ product }) => product.id);
}

export function savedToast(saved: string, priceWarning: string | null): Toast {
  return priceWarning ? warning(priceWarning, saved) : success(saved);
}

async function findOverstated<Product extends StoredPrices>(
  app: App,
  products: Product[],
  discounts: Discount[],
  at: number,
): Promise<Overstated<Product>[]> {
  const variantsOf = await activeVariantsOf(
    app.db.read,
    products.flatMap(({ id, variantCount }) => (variantCount > 0 ? id : [])),
    ["id", "options", "priceKurus", "discountPriceKurus"],
  );
  const sold = products.flatMap((product) =>
    (product.variantCount > 0 ? variantsOf(product.id) : [undefined]).map((variant) => ({
      product,
      variant,
    })),
  );
  const overstated: Overstated<Product>[] = [];
  // Each in its list currency, which is the one that the owner typed.
  for (const currency of new Set(products.map((product) => product.currency))) {
    const listed = sold.filter(({ product }) => product.currency === currency);
    const prices = await variantPricesWithPast(app, listed, { discounts, rates: {}, currency }, at);
    for (const [index, { product, variant }] of listed.entries()) {
      const price = prices[index];
      const { priceKurus } = variant ?? product;
      if (!price || price.netKurus === priceKurus || price.wasKurus === priceKurus) continue;
      overstated.push({ product, variantName: variant?.options.replaceAll("\n", " · ") ?? null, price });
    }
  }
  return overstated;
}

function firstOf(names: string[]): string {
  return [...names.slice(0, NAMED), ...(names.length > NAMED ? ["…"] : [])].join(", ");
}
