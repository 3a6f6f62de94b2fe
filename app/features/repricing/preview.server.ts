import { randomUUID } from "node:crypto";
import { catalogueSetting } from "~/features/settings/settings.server";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import type { Plan, PlannedProduct } from "./plan.server";

export interface Preview {
  label: string;
  totals: { changing: number; skipped: number };
  /** How many discounts will look smaller, because their struck-through price does not rise with them. */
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
  const raisedDiscounts = changing.filter(
    ({ priceKurus, outcome }) => outcome.discountPriceKurus !== null && outcome.priceKurus > priceKurus,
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
