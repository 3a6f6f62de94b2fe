import type { Reader } from "@database/connection";
import type { AliasableExpression } from "kysely";
import type { NotificationKind } from "./notification";

interface Subject {
  id: number;
  name: string;
}

export interface Source {
  kind: NotificationKind;
  /** The activity that raises it. */
  action: string;
  adminOnly?: boolean;
  /** The rows that are still worth telling of. A notification goes when its subject leaves them. */
  subjects: (db: Reader) => AliasableExpression<Subject>;
  pathOf: (subject: Subject) => string;
}

const QUOTES: Pick<Source, "subjects" | "pathOf"> = {
  subjects: (db) => db.selectFrom("quotes").select(["id", "name"]).where("status", "!=", "spam"),
  pathOf: ({ id }) => `/admin/quotes/${id}`,
};

export const SOURCES: Source[] = [
  {
    kind: "message",
    action: "messages.received",
    subjects: (db) => db.selectFrom("messages").select(["id", "name"]).where("status", "!=", "spam"),
    pathOf: ({ id }) => `/admin/messages/${id}`,
  },
  { kind: "quote", action: "quotes.requested", ...QUOTES },
  { kind: "quoteAccepted", action: "quotes.accepted", ...QUOTES },
  { kind: "quoteDeclined", action: "quotes.declined", ...QUOTES },
  { kind: "quoteChange", action: "quotes.changeRequested", ...QUOTES },
  {
    kind: "subscriber",
    action: "subscribers.joined",
    adminOnly: true,
    subjects: (db) => db.selectFrom("subscribers").select(["id", "email as name"]),
    pathOf: ({ name }) => `/admin/newsletter?${new URLSearchParams({ search: name })}`,
  },
  {
    kind: "review",
    action: "reviews.received",
    subjects: (db) => db.selectFrom("reviews").select(["id", "name"]).where("status", "=", "pending"),
    pathOf: () => "/admin/reviews",
  },
];
