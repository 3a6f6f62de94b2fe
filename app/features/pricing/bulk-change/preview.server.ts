import { randomUUID } from "node:crypto";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { covers } from "~/features/pricing/prices/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { countProducts, type Plan, type PlannedPrice } from "./plan.server";

type List = "large" | "changing" | "skipped";

export interface Preview {
  label: string;
  /** Of prices: a product has one for each variant. */
  totals: Record<List, number>;
  productTotals: Record<"large" | "changing", number>;
  /** In how many products a discount, their own or a running or scheduled campaign's, will look smaller, because the struck-through price does not rise with it. */
  shrinkingDiscounts: number;
  shown: List;
  products: PlannedPrice[];
  paging: Paging;
  fingerprint: string;
  isStale: boolean;
  /** An idempotency key, to detect a repeated submit. */
  formKey: string;
}

/** The URL keeps the first preview's fingerprint, so that a price change is detected while paging through it. */
export async function previewOf(app: App, plan: Plan, query: URLSearchParams): Promise<Preview> {
  const { label, changing, large, skipped, fingerprint } = plan;
  const lists = (["large", "changing", "skipped"] as const).filter((list) => plan[list].length > 0);
  const shown = lists.find((list) => list === query.get("show")) ?? lists[0] ?? "changing";
  const paging = pagingFor(requestedPage(query), plan[shown].length);
  const { referenceDays } = await catalogueSetting.get(app);
  const campaigns = (await getDiscounts(app)).filter(({ endsAt }) => endsAt > app.now());
  const raisedDiscounts = changing.filter(
    (product) =>
      product.outcome.priceKurus > product.priceKurus &&
      (product.outcome.discountPriceKurus !== null ||
        campaigns.some((campaign) => covers(campaign, product))),
  );
  return {
    label,
    totals: { large: large.length, changing: changing.length, skipped: skipped.length },
    productTotals: { large: countProducts(large), changing: countProducts(changing) },
    shrinkingDiscounts: referenceDays > 0 ? countProducts(raisedDiscounts) : 0,
    shown,
    products: plan[shown].slice(offsetOf(paging), offsetOf(paging) + PAGE_SIZE),
    paging,
    fingerprint,
    isStale: query.get("seen") !== fingerprint,
    formKey: randomUUID(),
  };
}
