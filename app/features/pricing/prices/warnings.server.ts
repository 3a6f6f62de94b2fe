import { setImmediate as nextTurn } from "node:timers/promises";
import { allProducts, publicProducts } from "~/features/catalogue/products/queries.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Toast } from "~/lib/toast";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { success, warning } from "~/platform/replies.server";
import { getDiscounts } from "./discounts.server";
import { PRICE_COLUMNS, pricesWithPast } from "./past.server";
import { covers, type Price, type PriceTerms } from "./price";

const PRODUCTS_A_TURN = 500;
const NAMED_PRODUCTS = 3;

/** A warning when the struck-through price is missing or lower than the list price. */
export async function productWarning(app: App, id: number): Promise<string | null> {
  const product = await allProducts(app.db.read, [id]).select(PRICE_COLUMNS).executeTakeFirst();
  if (!product) return null;
  const price = (await pricesWithPast(app, [product], await getDiscounts(app), app.now()))(product);
  if (!price || !isOverstated(product, price)) return null;
  const { referenceDays: days } = await catalogueSetting.get(app);
  return price.wasKurus === null
    ? t("admin:prices.warnings.noDiscount", { days, price: formatLira(price.netKurus) })
    : t("admin:prices.warnings.smallerDiscount", {
        days,
        was: formatLira(price.wasKurus),
        price: formatLira(product.priceKurus),
      });
}

/** The same for a campaign's products: today, or on its first day if that is still to come. */
export async function campaignWarning(app: App, campaignId: number): Promise<string | null> {
  const discounts = await getDiscounts(app);
  const campaign = discounts.find((discount) => discount.campaignId === campaignId);
  const { referenceDays: days } = await catalogueSetting.get(app);
  if (!campaign || campaign.endsAt <= app.now() || days === 0) return null;

  const at = Math.max(app.now(), campaign.startsAt);
  const active = await publicProducts(app.db.read)
    .select([...PRICE_COLUMNS, "name"])
    .orderBy("sortKey")
    .execute();
  const covered = active.filter((product) => covers(campaign, product));
  const names: string[] = [];
  for (let start = 0; start < covered.length; start += PRODUCTS_A_TURN) {
    const products = covered.slice(start, start + PRODUCTS_A_TURN);
    const priceFor = await pricesWithPast(app, products, discounts, at);
    for (const product of products) {
      const price = priceFor(product);
      if (price && isOverstated(product, price)) names.push(product.name);
    }
    await nextTurn();
  }
  if (names.length === 0) return null;
  const named = names.slice(0, NAMED_PRODUCTS).map((name) => excerpt(name, 40));
  return t("admin:prices.warnings.campaign", {
    days,
    total: formatNumber(names.length),
    names: [...named, ...(names.length > named.length ? ["…"] : [])].join(", "),
  });
}

export function savedToast(saved: string, priceWarning: string | null): Toast {
  return priceWarning ? warning(priceWarning, saved) : success(saved);
}

function isOverstated({ priceKurus }: PriceTerms, { netKurus, wasKurus }: Price): boolean {
  return netKurus < priceKurus && wasKurus !== priceKurus;
}
