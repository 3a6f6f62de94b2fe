import { nextLossOfNovelty } from "~/features/catalogue/listing/cards.server";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { DAY, dayOf, startOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";

// A campaign's page counts down in seconds, and the blog ranks posts by views, which raise no revision.
const RESTLESS_ADDRESS = /^\/(campaigns\/|blog(\.data)?(\?|$))/;

/** The first instant at which the clock alone may change a public page. */
export async function shownUntil(app: App, address: string, now: number): Promise<number> {
  if (RESTLESS_ADDRESS.test(address)) return now - (now % 1000) + 1000;
  const campaignTurns = (await getDiscounts(app)).flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);
  const midnight = startOf(dayOf(now)) + DAY;
  return Math.min(
    midnight,
    await nextLossOfNovelty(app.db.read, now),
    ...campaignTurns.filter((turn) => turn > now),
  );
}
