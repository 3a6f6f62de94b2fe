import { randomUUID } from "node:crypto";
import { getDiscounts } from "~/features/pricing/discounts.server";
import { covers } from "~/features/pricing/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import type { Plan, PlannedProduct } from "./plan.server";

export interface Preview {
  label: string;
  totals: { changing: number; skipped: number };
  /** How many discounts, a product's own or a running or scheduled campaign's, will look smaller, because their struck-through price does not rise with them. */
  shrinkingDiscounts: number;
  shown: "changing" | "skipped";
  products: PlannedProduct[];
  paging: Paging;
  isStale: boolean;
  /** Tells a repeated submit from a new one. */
  formKey: string;
}

/** The address carries the fingerprint of the first look, so a change is noticed on whichever page it falls. */
export async function previewOf(app: App, plan: Plan, query: URLSearchParams): Promise<Preview> {
  const { label, changing, skipped, fingerprint } = plan;
  const wantsSkipped = query.get("show") === "skipped" || changing.length === 0;
  const shown = wantsSkipped && skipped.length > 0 ? "skipped" : "changing";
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
    totals: { changing: changing.length, skipped: skipped.length },
    shrinkingDiscounts: referenceDays > 0 ? raisedDiscounts.length : 0,
    shown,
    products: plan[shown].slice(offsetOf(paging), offsetOf(paging) + PAGE_SIZE),
    paging,
    isStale: query.get("seen") !== fingerprint,
    formKey: randomUUID(),
  };
}
