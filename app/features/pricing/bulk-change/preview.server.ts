import { randomUUID } from "node:crypto";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { covers } from "~/features/pricing/prices/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import type { Plan, PlannedProduct } from "./plan.server";

type List = "large" | "changing" | "skipped";

export interface Preview {
  label: string;
  totals: Record<List, number>;
  /** How many discounts, a product's own or a running or scheduled campaign's, will look smaller, because their struck-through price does not rise with them. */
  shrinkingDiscounts: number;
  shown: List;
  products: PlannedProduct[];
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
    shrinkingDiscounts: referenceDays > 0 ? raisedDiscounts.length : 0,
    shown,
    products: plan[shown].slice(offsetOf(paging), offsetOf(paging) + PAGE_SIZE),
    paging,
    fingerprint,
    isStale: query.get("seen") !== fingerprint,
    formKey: randomUUID(),
  };
}
