import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";

export function countNewQuotes(db: Reader): Promise<number> {
  return countOf(db.selectFrom("quotes").where("status", "=", "new"));
}

/** Until the seller sends a new revision or records another answer. */
export function countChangeRequests(db: Reader): Promise<number> {
  return countOf(
    db.selectFrom("quotes").where("status", "=", "preparing").where(lastSent("answer"), "=", "change"),
  );
}

/** The same, about a change to an order. */
export function countOrderChangeRequests(db: Reader): Promise<number> {
  return countOf(db.selectFrom("orders").where("amendment", "=", "change").where("cancelledAt", "is", null));
}

/** Those on which the next move is the seller's. */
export async function countWaitingQuotes(db: Reader): Promise<number> {
  return (await countNewQuotes(db)) + (await countChangeRequests(db)) + (await countOrderChangeRequests(db));
}

export function countAcceptedSince(db: Reader, since: number): Promise<number> {
  return countOf(
    db
      .selectFrom("orders")
      .where("acceptedAt", ">", since)
      .where((eb) => eb("stage", "is", null).or("stage", "=", "deposit"))
      .where("cancelledAt", "is", null),
  );
}

/** Closed after an offer had been sent. */
export function countWithdrawn(db: Reader): Promise<number> {
  return countOf(db.selectFrom("quotes").where("status", "=", "closed").where("number", "is not", null));
}

/** For a query on `quotes`. Of an order, this may be a change that is not in force. */
export function lastSent<Value = string>(
  column: "answer" | "answeredAt" | "sentAt" | "expiresAt",
): RawBuilder<Value | null> {
  return sql`(
    select ${sql.ref(column)} from quoteRevisions indexed by quoteRevisions_sent
    where quoteId = quotes.id and sentAt is not null order by revision desc limit 1
  )`;
}
