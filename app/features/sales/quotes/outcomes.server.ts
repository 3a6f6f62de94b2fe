import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { boundsOf, type Period } from "./period";

type Revisions = SelectQueryBuilder<Tables, "quoteRevisions", object>;

/** One row for each quote that was ever sent. The literal lets SQLite use the partial index. */
export function firstOffers(db: Reader): Revisions {
  return db.selectFrom("quoteRevisions").where("revision", "=", sql.lit(1)).where("sentAt", "is not", null);
}

export function firstSentIn(db: Reader, period: Period): Revisions {
  const [from, until] = boundsOf(period);
  return firstOffers(db).where("sentAt", ">=", from).where("sentAt", "<", until);
}

/** For a query on `quotes`: those that have a `Quote.loss`. */
export function isLost(now: number): RawBuilder<boolean> {
  return sql`(
    status = 'declined' or (status = 'closed' and number is not null) or (status = 'sent' and latestExpiresAt <= ${now})
  )`;
}
