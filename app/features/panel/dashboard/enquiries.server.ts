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

/** Names the statuses that count, rather than excluding spam, so that the index on status serves it. */
export function enquiries(db: Reader): SelectQueryBuilder<Tables, "messages", object> {
  return db.selectFrom("messages").where("status", "in", ["unread", "read"]);
}

/** A quote that the seller began has no request, so one made from a message is not counted twice. */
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

/** Istanbul days, ending with today. Counting each day's range of the index spares a sort of all the rows. */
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
