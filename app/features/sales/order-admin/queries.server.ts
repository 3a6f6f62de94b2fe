import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { searchQuotes } from "~/features/sales/quote-admin/queries.server";
import type { Stage } from "~/features/sales/quotes/order";
import type { Sums } from "~/features/sales/quotes/sums";
import { oneOf } from "~/lib/collections";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { dayOf } from "~/lib/dates";
import { searchText } from "~/lib/list-query";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { ORDER_TABS, type OrderTab } from "./tabs";

// For a query on `orders` and `quotes`. They repeat `isTracked`, `keepsAccount` and `accountOf`.
const HAS_PAYMENTS = sql`exists (select 1 from payments where quoteId = orders.quoteId)`;
export const IS_TRACKED = sql<boolean>`(not predatesStages or stage is not null or ${HAS_PAYMENTS})`;
/** Null where no account is kept. */
export const BALANCE = sql<number | null>`iif(
  ${IS_TRACKED} and (${HAS_PAYMENTS} or (select paymentPlan from quoteRevisions where id = revisionId) is not null),
  latestAmount - (select total(amountKurus) from payments where quoteId = orders.quoteId),
  null
)`;

const IS_LIVE = sql`cancelledAt is null and ${IS_TRACKED}`;
const atStage = (stage: Stage): RawBuilder<boolean> => sql`(cancelledAt is null and stage = ${stage})`;
const IN_TAB: Record<OrderTab, RawBuilder<boolean>> = {
  open: sql`(${IS_LIVE} and stage is not 'delivered')`,
  deposit: atStage("deposit"),
  production: atStage("production"),
  shipping: atStage("shipping"),
  delivered: atStage("delivered"),
  unpaid: sql`(${IS_LIVE} and ${BALANCE} > 0)`,
  cancelled: sql`cancelledAt is not null`,
  earlier: sql`(cancelledAt is null and not ${IS_TRACKED})`,
};

type Orders = SelectQueryBuilder<Tables, "orders" | "quotes", object>;

export interface OrderRow {
  id: number;
  number: string | null;
  name: string;
  company: string;
  acceptedAt: number;
  state: Stage | "none" | "cancelled" | "earlier";
  expectedOn: string | null;
  deliveredAt: number | null;
  isLate: boolean;
  currency: Currency;
  totalKurus: number;
  balanceKurus: number | null;
}

export interface OrderList {
  orders: OrderRow[];
  paging: Paging;
  tab: OrderTab;
  search: string;
  counts: Record<OrderTab, number>;
  /** Of the open tab, on all its pages. */
  balances: Sums;
}

function allOrders(db: Reader): Orders {
  return db.selectFrom("orders").innerJoin("quotes", "quotes.id", "quoteId");
}

export function liveOrders(db: Reader): Orders {
  return allOrders(db).where("cancelledAt", "is", null);
}

export async function listOrders(db: Reader, query: URLSearchParams, now: number): Promise<OrderList> {
  const tab = oneOf(ORDER_TABS, query.get("tab")) ?? "open";
  const search = searchText(query);
  const matches = search
    ? allOrders(db).where("quoteId", "in", anyOf(await searchQuotes(db, search)))
    : allOrders(db);
  const sums = await matches
    .select(ORDER_TABS.map((each) => sql<number>`count(*) filter (where ${IN_TAB[each]})`.as(each)))
    .select(
      CURRENCIES.map((currency) =>
        sql<number>`total(max(0, ${BALANCE})) filter (where latestCurrency = ${currency} and ${IS_LIVE} and ${IN_TAB[tab]})`.as(
          currency,
        ),
      ),
    )
    .executeTakeFirstOrThrow();
  const { TRY, EUR, USD, GBP, ...counts } = sums;
  const paging = pagingFor(requestedPage(query), counts[tab]);
  const page = await matches
    .select("quoteId")
    .where(IN_TAB[tab])
    .orderBy("acceptedAt", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const orders = await findOrderRows(
    db,
    page.map(({ quoteId }) => quoteId),
    now,
  );
  return { orders, paging, tab, search, counts, balances: { TRY, EUR, USD, GBP } };
}

/** Newest first. */
export async function findOrderRows(db: Reader, ids: number[], now: number): Promise<OrderRow[]> {
  const rows = await allOrders(db)
    .select(["quotes.id", "number", "name", "company", "acceptedAt", "expectedOn", "deliveredAt"])
    .select(["latestAmount as totalKurus", "latestCurrency as currency", BALANCE.as("balanceKurus")])
    .select(
      sql<
        OrderRow["state"]
      >`case when cancelledAt is not null then 'cancelled' when ${IS_TRACKED} then ifnull(stage, 'none') else 'earlier' end`.as(
        "state",
      ),
    )
    .select(sql<number | null>`${IN_TAB.open} and expectedOn < ${dayOf(now)}`.as("isLate"))
    .where("quoteId", "in", anyOf(ids))
    .orderBy("acceptedAt", "desc")
    .execute();
  return rows.map((row) => ({ ...row, isLate: row.isLate === 1 }));
}
