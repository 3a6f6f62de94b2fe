import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { REQUEST } from "~/features/sales/quotes/quote";
import { DAY, dayOf, startOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";

const CHART_DAYS = 30;

export interface EnquiryDay {
  startsAt: number;
  count: number;
}

/** Lists the statuses instead of excluding spam, so that SQLite can use the index on `status`. */
export function enquiries(db: Reader): SelectQueryBuilder<Tables, "messages", object> {
  return db.selectFrom("messages").where("status", "in", ["unread", "read"]);
}

/** Only quotes that a buyer requested, so that a quote made from a message is not counted twice. */
function quoteRequests(db: Reader): SelectQueryBuilder<Tables, "quotes", object> {
  return db
    .selectFrom("quotes")
    .where("status", "!=", "spam")
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom("quoteRevisions")
          .select("quoteId")
          .whereRef("quoteId", "=", "quotes.id")
          .where("revision", "=", REQUEST),
      ),
    );
}

/** Counts by day in Istanbul time, up to today. One range query for each day avoids sorting all rows. */
export function countEnquiriesByDay(app: App): Promise<EnquiryDay[]> {
  const today = startOf(dayOf(app.now()));
  return Promise.all(
    Array.from({ length: CHART_DAYS }, async (_, index) => {
      const startsAt = today - (CHART_DAYS - 1 - index) * DAY;
      const ofDay = sql<boolean>`createdAt >= ${startsAt} and createdAt < ${startsAt + DAY}`;
      const messages = await countOf(enquiries(app.db.read).where(ofDay));
      const requests = await countOf(quoteRequests(app.db.read).where(ofDay));
      return { startsAt, count: messages + requests };
    }),
  );
}
