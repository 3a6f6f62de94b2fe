import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { listEntries, type LogEntry } from "~/features/sales/follow-up/log.server";
import {
  BALANCE,
  findOrderRows,
  liveOrders,
  type OrderRow,
} from "~/features/sales/order-admin/queries.server";
import type { ShownStatus } from "~/features/sales/quote-admin/quote-rules";
import type { Sums } from "~/features/sales/quotes/sums";
import type { Currency } from "~/lib/currency";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import { excerpt } from "~/lib/turkish-text";

const EXCERPT_LENGTH = 160;

export type TimelineEvent = { id: number; at: number } & (
  | { type: "message"; kind: Tables["messages"]["kind"]; name: string; text: string }
  | {
      type: "quote";
      number: string | null;
      name: string;
      status: ShownStatus;
      totalKurus: number;
      currency: Currency;
    }
  | { type: "order"; order: OrderRow }
  | { type: "call"; entry: LogEntry }
);

export interface Timeline {
  /** Newest first. */
  events: TimelineEvent[];
  paging: Paging;
  figures: { quotes: number; orders: number; ordered: Sums; balances: Sums };
}

type Key = Pick<TimelineEvent, "type" | "id" | "at">;

export async function readTimeline(
  db: Reader,
  customerId: number,
  page: number,
  now: number,
): Promise<Timeline> {
  const own = sql`customerId = ${customerId} and status != 'spam'`;
  const { rows: keys } = await sql<Key>`
    select 'message' as type, id, createdAt as at, 0 as rank from messages where ${own}
    union all select 'quote', id, createdAt, 1 from quotes where ${own}
    union all select 'order', quoteId, acceptedAt, 2 from orders where quoteId in (select id from quotes where ${own})
    union all select 'call', id, createdAt, 3 from followUps where quoteId in (select id from quotes where ${own})
    union all select 'call', id, createdAt, 3 from followUps where messageId in (select id from messages where ${own})
    order by at desc, rank desc, id desc`.execute(db);
  const paging = pagingFor(page, keys.length);
  const shown = onPage(keys, paging);
  const details = await eventsOf(
    db,
    (type) => shown.filter((key) => key.type === type).map(({ id }) => id),
    now,
  );
  const sums = await liveOrders(db)
    .select([
      sql<number>`count(*)`.as("orders"),
      sql<number>`total(latestAmount)`.as("ordered"),
      sql<number>`total(${BALANCE})`.as("balance"),
      "latestCurrency",
    ])
    .where("customerId", "=", customerId)
    .groupBy("latestCurrency")
    .execute();
  const sumsOf = (figure: "ordered" | "balance"): Sums =>
    Object.fromEntries(sums.map((row) => [row.latestCurrency, row[figure]]));
  return {
    events: shown.flatMap(
      ({ type, id }) => details.find((event) => event.type === type && event.id === id) ?? [],
    ),
    paging,
    figures: {
      orders: sums.reduce((sum, { orders }) => sum + orders, 0),
      ordered: sumsOf("ordered"),
      balances: sumsOf("balance"),
      quotes: keys.filter(({ type }) => type === "quote").length,
    },
  };
}

async function eventsOf(
  db: Reader,
  idsOf: (type: Key["type"]) => number[],
  now: number,
): Promise<TimelineEvent[]> {
  const messages = await db
    .selectFrom("messages")
    .select(["id", "createdAt as at", "kind", "name", "message"])
    .where("id", "in", anyOf(idsOf("message")))
    .execute();
  const quotes = await db
    .selectFrom("quotes")
    .select([
      "id",
      "createdAt as at",
      "number",
      "name",
      "latestAmount as totalKurus",
      "latestCurrency as currency",
    ])
    .select(
      sql<ShownStatus>`iif(status = 'sent' and latestExpiresAt <= ${now}, 'expired', status)`.as("status"),
    )
    .where("id", "in", anyOf(idsOf("quote")))
    .execute();
  return [
    ...messages.map(({ message, ...row }): TimelineEvent => ({
      ...row,
      type: "message",
      text: excerpt(message, EXCERPT_LENGTH),
    })),
    ...quotes.map((row): TimelineEvent => ({ ...row, type: "quote" })),
    ...(await findOrderRows(db, idsOf("order"), now)).map((order): TimelineEvent => ({
      type: "order",
      id: order.id,
      at: order.acceptedAt,
      order,
    })),
    ...(await listEntries(db, { ids: idsOf("call") })).map((entry): TimelineEvent => ({
      type: "call",
      id: entry.id,
      at: entry.at,
      entry,
    })),
  ];
}
