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
import { onPage, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { ORDER_TABS, type OrderTab } from "./tabs";

// For a query on `orders` and `quotes`. They repeat `isTracked`, `keepsAccount` and `accountOf`.
const HAS_PAYMENTS = sql`exists (select 1 from payments where quoteId = orders.quoteId)`;
const HAS_PLAN = sql`exists (select 1 from quoteRevisions indexed by quoteRevisions_plan where id = revisionId and paymentPlan is not null)`;
export const IS_TRACKED = sql<boolean>`(not predatesStages or stage is not null or ${HAS_PAYMENTS})`;
/** Null where no account is kept. */
export const BALANCE = sql<number | null>`iif(
  ${IS_TRACKED} and (${HAS_PAYMENTS} or ${HAS_PLAN}),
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
    .select(
      ORDER_TABS.filter((each) => each !== tab).map((each) =>
        sql<number>`count(*) filter (where ${IN_TAB[each]})`.as(each),
      ),
    )
    .select(
      sql<string>`json_group_array(quoteId order by acceptedAt desc, quoteId desc) filter (where ${IN_TAB[tab]})`.as(
        "listed",
      ),
    )
    .select(
      CURRENCIES.map((currency) =>
        sql<number>`total(max(0, ${BALANCE})) filter (where latestCurrency = ${currency} and ${IS_LIVE} and ${IN_TAB[tab]})`.as(
          currency,
        ),
      ),
    )
    .executeTakeFirstOrThrow();
  const { TRY, EUR, USD, GBP, listed, ...others } = sums;
  const ids = JSON.parse(listed) as number[];
  const counts = { ...others, [tab]: ids.length };
  const paging = pagingFor(requestedPage(query), ids.length);
  const orders = await findOrderRows(db, onPage(ids, paging), now);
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
