import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { pricesStamp } from "~/features/pricing/prices/discounts.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Offer } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import type { Currency } from "~/lib/currency";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { cachedBy } from "~/platform/cache.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { catalogueOf, shortfallOf } from "./offers.server";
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

const OFFERS_A_TURN = 25;

// By quote and version.
const knownShortfalls = cachedBy(pricesStamp, () => Promise.resolve(new Map<string, number>()));

const getOffersBelowList = cachedBy(
  async (app) => `${await app.changes.revision()} ${await pricesStamp(app)}`,
  readOffersBelowList,
);

/** The open offers that would total more at today's list prices and rates, the furthest behind first. */
export async function listOffersBelowList(app: App): Promise<OfferBelowList[]> {
  return (await getOffersBelowList(app)).filter(({ expiresAt }) => (expiresAt ?? 0) > app.now());
}

async function readOffersBelowList(app: App): Promise<OfferBelowList[]> {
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
  const keyOf = ({ id, version }: (typeof open)[number]): string => `${id} ${version}`;
  for (const rows of chunksOf(
    open.filter((row) => !known.has(keyOf(row))),
    OFFERS_A_TURN,
  )) {
    const shortfalls = await readShortfalls(db, rows, now);
    rows.forEach((row, index) => known.set(keyOf(row), shortfalls[index] ?? 0));
    await nextTurn();
  }
  const below = open.flatMap((row) => {
    const shortfall = known.get(keyOf(row)) ?? 0;
    return shortfall > 0 ? { ...row, todayKurus: row.totalKurus + shortfall } : [];
  });
  return below.sort((a, b) => a.totalKurus / a.todayKurus - b.totalKurus / b.todayKurus);
}

async function readShortfalls(db: Reader, quotes: { id: number }[], now: number): Promise<number[]> {
  const offers: (Offer | undefined)[] = [];
  for (const { id } of quotes) {
    const quote = await findQuote(db, { id }, now);
    offers.push(quote && isOpenOffer(quote) ? quote.sent.at(-1) : undefined);
  }
  const catalogue = await catalogueOf(
    db,
    offers.flatMap((offer) => offer?.lines ?? []),
  );
  return offers.map((offer) => (offer ? shortfallOf(catalogue, offer, now) : 0));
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
        totalsOf(last.lines, last.discount).totalKurus +
          shortfallOf(await catalogueOf(change.tx, last.lines), last, change.at);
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
