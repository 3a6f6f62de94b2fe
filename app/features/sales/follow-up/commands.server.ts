import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { usualFollowUpDay } from "~/features/sales/quotes/follow-up-day";
import { dayOf, MINUTE } from "~/lib/dates";
import { addWorkingDays } from "~/lib/working-days";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { isStanding, type Result, type Subject } from "./follow-up";
import { topicOf } from "./topics.server";

const REPEAT_WINDOW_MS = MINUTE;

export interface Call {
  result: Result;
  note: string;
  /** Null for no further reminder. Left out, it is the usual day for this result. */
  nextOn?: string | null;
}

/** A missed call is tried again at once. Otherwise only what is still open is asked about again. */
export async function usualNextDay(
  db: Reader,
  subject: Subject,
  result: Result,
  now: number,
): Promise<string | null> {
  const today = dayOf(now);
  if (result === "noAnswer") return addWorkingDays(today, 1);
  if (subject.table === "messages") return null;
  const isLive = sql<boolean>`(status = 'sent' and latestExpiresAt > ${now} or exists (
    select 1 from orders where quoteId = quotes.id and amendment = 'sent' and cancelledAt is null
  ))`;
  const isOpen =
    isStanding(await topicOf(db, subject, now)) ||
    (await hasRows(db.selectFrom("quotes").where("id", "=", subject.id).where(isLive)));
  return isOpen ? usualFollowUpDay(today) : null;
}

/** Gives the day on which it will be listed again. The same result sent twice is logged once. */
export async function logCall(app: App, actor: Actor, subject: Subject, call: Call): Promise<string | null> {
  const { table, id } = subject;
  const { result, note } = call;
  let nextOn: string | null = null;
  await app.changes.commit(actor, async ({ tx, at }): Promise<Activity | null> => {
    const today = dayOf(at);
    const stored = requireRecord(
      await tx.selectFrom(table).select(["status", "followUpOn"]).where("id", "=", id).executeTakeFirst(),
    );
    const topic = await topicOf(tx, subject, at);
    nextOn = call.nextOn === undefined ? await usualNextDay(tx, subject, result, at) : call.nextOn;
    if (nextOn === null && isStanding(topic))
      throw new Refusal(t("admin:followUp.log.needsDay"), { field: "next_on" });
    const key = table === "quotes" ? { quoteId: id } : { messageId: id };
    const copies = tx.selectFrom("followUps").where((row) => row.and({ ...key, result, note, nextOn }));
    if (await hasRows(copies.where("createdAt", ">", at - REPEAT_WINDOW_MS))) return null;

    const isUnread = stored.status === "unread";
    const formerOn = stored.followUpOn ?? (isUnread ? today : null);
    const userId = actor.source === "panel" ? actor.userId : null;
    await tx
      .insertInto("followUps")
      .values({ ...key, topic, result, note, nextOn, formerOn, userId, createdAt: at })
      .execute();
    // A standing topic is put off by its own entry, so that it leaves no reminder behind once it is settled.
    const later = formerOn !== null && formerOn > today ? formerOn : null;
    await tx
      .updateTable(table)
      .set({ followUpOn: isStanding(topic) ? later : nextOn })
      .where("id", "=", id)
      .execute();
    if (isUnread) await tx.updateTable("messages").set({ status: "read" }).where("id", "=", id).execute();
    return { action: `${table}.followedUp`, subjectId: id, label: "" };
  });
  return nextOn;
}

/** Removing the last entry brings back the day that it replaced, unless the quote has moved on since. */
export function removeCall(app: App, actor: Actor, entryId: number): Promise<Activity | null> {
  return app.changes.commit(actor, async ({ tx }) => {
    const entry = await tx
      .deleteFrom("followUps")
      .where("id", "=", entryId)
      .returningAll()
      .executeTakeFirst();
    if (!entry) return null;
    const { quoteId, messageId, formerOn, createdAt } = entry;
    const [table, id] =
      quoteId === null ? (["messages", messageId ?? 0] as const) : (["quotes", quoteId] as const);
    const later = tx
      .selectFrom("followUps")
      .where((row) => row.and({ quoteId, messageId }))
      .where("id", ">", entryId);
    const moves = tx
      .selectFrom("quoteRevisions")
      .where("quoteId", "=", quoteId ?? 0)
      .where((row) => row("sentAt", ">", createdAt).or("answeredAt", ">", createdAt));
    const ended = tx.selectFrom("quotes").where("id", "=", quoteId ?? 0)
      .where(sql<boolean>`(status = 'closed' or exists (
      select 1 from orders where quoteId = quotes.id and (cancelledAt is not null or amendment = 'withdrawn')
    ))`);
    if (!(await hasRows(later)) && !(await hasRows(moves)) && !(await hasRows(ended)))
      await tx.updateTable(table).set({ followUpOn: formerOn }).where("id", "=", id).execute();
    return { action: `${table}.followUpRemoved`, subjectId: id, label: "" };
  });
}
