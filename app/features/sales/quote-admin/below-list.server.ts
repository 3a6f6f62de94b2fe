import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { isWithin } from "~/features/pricing/prices/price";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import type { Currency } from "~/lib/currency";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { cachedBy } from "~/platform/cache.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { shortfallOf } from "./offers.server";
import { isOpenOffer } from "./quote-rules";
import { writeSending } from "./sending.server";

export interface OfferBelowList {
  id: number;
  version: number;
  number: string | null;
  name: string;
  currency: Currency;
  expiresAt: number | null;
  totalKurus: number;
  todayKurus: number;
}

export type Renewal = Pick<OfferBelowList, "id" | "version" | "todayKurus">;

// By quote and version. A campaign's start or end changes prices without a write.
const knownShortfalls = cachedBy(
  async (app) =>
    [
      await app.changes.publicRevision(),
      ...(await getDiscounts(app)).map((each) => isWithin(each, app.now())),
    ].join(),
  () => Promise.resolve(new Map<string, number>()),
);

/** The open offers that would total more at today's list prices and rates, the furthest behind first. */
export async function listOffersBelowList(app: App): Promise<OfferBelowList[]> {
  const [db, now] = [app.db.read, app.now()];
  const open = await db
    .selectFrom("quotes")
    .select([
      "id",
      "version",
      "number",
      "latestCurrency as currency",
      "latestAmount as totalKurus",
      "latestExpiresAt as expiresAt",
    ])
    .select(sql<string>`iif(company = '', name, company)`.as("name"))
    .where("status", "=", "sent")
    .where("latestExpiresAt", ">", now)
    .where(sql<boolean>`exists (
      select 1 from quoteRevisions as own
      join quoteLines on revisionId = own.id and not isPriceByHand and productId is not null
      where own.quoteId = quotes.id and own.expiresAt = latestExpiresAt
    )`)
    .execute();
  const known = await knownShortfalls(app);
  const below: OfferBelowList[] = [];
  for (const row of open) {
    const key = `${row.id} ${row.version}`;
    if (!known.has(key)) {
      const quote = await findQuote(db, { id: row.id }, now);
      const offer = quote && isOpenOffer(quote) && quote.sent.at(-1);
      known.set(key, offer ? await shortfallOf(db, offer, now) : 0);
      await nextTurn();
    }
    const shortfall = known.get(key) ?? 0;
    if (shortfall > 0) below.push({ ...row, todayKurus: row.totalKurus + shortfall });
  }
  return below.sort((a, b) => a.totalKurus / a.todayKurus - b.totalKurus / b.todayKurus);
}

/** All or none, and each only at the total that the seller saw. */
export function renewOffers(app: App, actor: Actor, renewals: Renewal[], byMail: boolean): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const sent: Activity[] = [];
    for (const { id, version, todayKurus } of renewals) {
      const quote = await findQuote(change.tx, { id }, change.at);
      const last = quote?.version === version && isOpenOffer(quote) && quote.sent.at(-1);
      const today =
        last &&
        totalsOf(last.lines, last.discount).totalKurus + (await shortfallOf(change.tx, last, change.at));
      if (!quote || today !== todayKurus) throw new Refusal(t("admin:quotes.belowList.changed"));
      const mailTo = (byMail && quote.customer.email) || null;
      sent.push(
        await writeSending(app, change, actor, id, {
          version,
          totalKurus: todayKurus,
          mailTo,
          prices: "kept",
        }),
      );
      await nextTurn();
    }
    const [first, second] = sent;
    if (!first) throw new Refusal(t("admin:quotes.belowList.none"));
    return second ? { action: "quotes.manyReissued", label: String(sent.length) } : first;
  });
}
