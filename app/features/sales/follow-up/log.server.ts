import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Result, Subject } from "./follow-up";

/** Of a day's calls, or of one quote's. */
const MAX_LISTED = 50;

export interface LogEntry {
  id: number;
  at: number;
  subject: Subject;
  /** Whom it was with. */
  name: string;
  result: Result;
  note: string;
  nextOn: string | null;
  user: string | null;
}

/** Newest first. */
export async function listEntries(
  db: Reader,
  which: Subject | { ids: number[] } | { since: number; userId: number | null },
): Promise<LogEntry[]> {
  let entries = db.selectFrom("followUps");
  if ("table" in which)
    entries = entries.where(which.table === "quotes" ? "quoteId" : "messageId", "=", which.id);
  else if ("ids" in which) entries = entries.where("id", "in", anyOf(which.ids));
  else {
    entries = entries.where("createdAt", ">=", which.since);
    if (which.userId !== null) entries = entries.where("userId", "=", which.userId);
  }
  const rows = await entries
    .select(["id", "createdAt as at", "quoteId", "messageId", "result", "note", "nextOn"])
    .select(sql<string | null>`(select name from users where id = userId)`.as("user"))
    .select(
      sql<string>`ifnull(
        (select ifnull(nullif(company, ''), name) from quotes where id = quoteId),
        (select name from messages where id = followUps.messageId)
      )`.as("name"),
    )
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(MAX_LISTED)
    .execute();
  return rows.map(({ quoteId, messageId, ...row }) => ({
    ...row,
    subject: quoteId === null ? { table: "messages", id: messageId ?? 0 } : { table: "quotes", id: quoteId },
  }));
}
