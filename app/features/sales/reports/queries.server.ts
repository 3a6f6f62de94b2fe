import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { LOST_REASONS, type LostReason } from "~/features/sales/quotes/loss";
import { firstOffers, firstSentIn, isLost } from "~/features/sales/quotes/outcomes.server";
import { groupsOf } from "~/lib/collections";
import { dayOf } from "~/lib/dates";

export interface Figures {
  offers: number;
  won: number;
  wonKurus: number;
  cancelled: number;
  lost: number;
  /** Those that occur, the commonest first. */
  reasons: { reason: LostReason | "none"; count: number }[];
}

export interface SalesReport {
  year: number;
  /** Newest first. */
  years: number[];
  total: Figures;
  /** How many of the offers are the sample's. */
  samples: number;
  /** Those with an offer, newest first. */
  months: (Figures & { month: number })[];
  /** By the amount won. Without an id: the quotes that are nobody's. */
  people: (Figures & { id: number | null; name: string | null })[];
}

interface Cell {
  month: number;
  assigneeId: number | null;
  outcome: "won" | "cancelled" | "open" | LostReason | "none";
  count: number;
  kurus: number;
  samples: number;
}

/**
 * A quote counts once, in the month of its first offer, with what has become of it by `now`. Without a year: the last
 * that has an offer. Other requests are served between the months.
 */
export async function readSalesReport(db: Reader, wanted: number | null, now: number): Promise<SalesReport> {
  const [first, last] = [await edgeYear(db, "asc"), await edgeYear(db, "desc")];
  const year = wanted ?? last ?? yearOf(now);
  const cells: Cell[] = [];
  for (let month = 12; month >= 1; month--) {
    cells.push(...(await cellsOf(db, year, month, now)));
    await nextTurn();
  }
  const userIds = cells.flatMap(({ assigneeId }) => assigneeId ?? []);
  const users = await db
    .selectFrom("users")
    .select(["id", "name"])
    .where("id", "in", anyOf(userIds))
    .execute();
  const span = first && last ? Array.from({ length: last - first + 1 }, (_, index) => first + index) : [];
  return {
    year,
    years: [...new Set([...span, year, yearOf(now)])].sort((a, b) => b - a),
    total: figuresOf(cells),
    samples: sumOf(cells, "samples"),
    months: groupsOf(cells, ({ month }) => month).map((own) => ({ month: own[0].month, ...figuresOf(own) })),
    people: groupsOf(cells, ({ assigneeId }) => assigneeId)
      .map((own) => {
        const id = own[0].assigneeId;
        return { id, name: users.find((user) => user.id === id)?.name ?? null, ...figuresOf(own) };
      })
      .sort((a, b) => b.wonKurus - a.wonKurus || b.offers - a.offers),
  };
}

async function edgeYear(db: Reader, order: "asc" | "desc"): Promise<number | null> {
  const row = await firstOffers(db).select("sentAt").orderBy("sentAt", order).limit(1).executeTakeFirst();
  return row?.sentAt ? yearOf(row.sentAt) : null;
}

function yearOf(instant: number): number {
  return Number(dayOf(instant).slice(0, 4));
}

async function cellsOf(db: Reader, year: number, month: number, now: number): Promise<Cell[]> {
  const outcome = sql<Cell["outcome"]>`case
    when cancelledAt is not null then 'cancelled'
    when status = 'accepted' then 'won'
    when ${isLost(now)} then ifnull(lostReason, 'none')
    else 'open' end`;
  const rows = await firstSentIn(db, { year, month })
    .innerJoin("quotes", "quotes.id", "quoteRevisions.quoteId")
    .leftJoin("orders", "orders.quoteId", "quotes.id")
    .select([
      "assigneeId",
      outcome.as("outcome"),
      sql<number>`count(*)`.as("count"),
      sql<number>`total(latestKurus)`.as("kurus"),
      sql<number>`total(isSample)`.as("samples"),
    ])
    .groupBy(["outcome", "assigneeId"])
    .execute();
  return rows.map((row) => ({ ...row, month }));
}

function figuresOf(cells: Cell[]): Figures {
  const having = (outcome: Cell["outcome"]): Cell[] => cells.filter((cell) => cell.outcome === outcome);
  const reasons = [...LOST_REASONS, "none" as const]
    .map((reason) => ({ reason, count: sumOf(having(reason), "count") }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return {
    offers: sumOf(cells, "count"),
    won: sumOf(having("won"), "count"),
    wonKurus: sumOf(having("won"), "kurus"),
    cancelled: sumOf(having("cancelled"), "count"),
    lost: sumOf(reasons, "count"),
    reasons,
  };
}

function sumOf<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
