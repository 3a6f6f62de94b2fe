import { sql, type AliasableExpression, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { lastSent } from "~/features/sales/quote-admin/counts.server";
import { href } from "~/lib/href";
import type { NotificationKind } from "./notification";

interface Subject {
  id: number;
  name: string;
}

export interface Source {
  kind: NotificationKind;
  /** The activity action that triggers it. */
  action: string;
  /** The records to notify about. A notification disappears when its record no longer matches. */
  subjects: (db: Reader) => AliasableExpression<Subject>;
  /** An SQL condition on `subject` and `activity` for "not handled yet". When false, it counts as seen for all users. */
  isWaiting?: RawBuilder<boolean>;
  pathOf: (subject: Subject) => string;
}

const QUOTES: Pick<Source, "subjects" | "pathOf"> = {
  subjects: (db) =>
    db
      .selectFrom("quotes")
      .select(["id", "name", "status", lastSent("answer").as("answer"), lastSent("sentAt").as("sentAt")])
      .select(
        sql`(select amendment from orders where quoteId = quotes.id and cancelledAt is null)`.as("amendment"),
      )
      .where("status", "!=", "spam"),
  pathOf: ({ id }) => href("/admin/quotes/:id", { id }),
};

export const SOURCES: Source[] = [
  {
    kind: "message",
    action: "messages.received",
    subjects: (db) =>
      db.selectFrom("messages").select(["id", "name", "status"]).where("status", "!=", "spam"),
    isWaiting: sql`subject.status = 'unread'`,
    pathOf: ({ id }) => href("/admin/messages/:id", { id }),
  },
  { kind: "quote", action: "quotes.requested", isWaiting: sql`subject.status = 'new'`, ...QUOTES },
  { kind: "quoteAccepted", action: "quotes.accepted", ...QUOTES },
  {
    kind: "quoteDeclined",
    action: "quotes.declined",
    isWaiting: sql`subject.status in ('declined', 'accepted') and subject.answer is 'declined' and subject.sentAt <= activity.at`,
    ...QUOTES,
  },
  {
    kind: "quoteChange",
    action: "quotes.changeRequested",
    isWaiting: sql`(subject.status = 'preparing' or subject.amendment is 'change') and subject.answer is 'change' and subject.sentAt <= activity.at`,
    ...QUOTES,
  },
  {
    kind: "subscriber",
    action: "subscribers.joined",
    subjects: (db) => db.selectFrom("subscribers").select(["id", "email as name"]),
    pathOf: ({ name }) => `${href("/admin/newsletter")}?${new URLSearchParams({ search: name })}`,
  },
  {
    kind: "review",
    action: "reviews.received",
    subjects: (db) => db.selectFrom("reviews").select(["id", "name"]).where("status", "=", "pending"),
    pathOf: () => href("/admin/reviews"),
  },
];
