import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { IS_TRACKED } from "~/features/sales/order-admin/queries.server";
import { DAY, dayOf, startOf } from "~/lib/dates";
import { addWorkingDays } from "~/lib/working-days";
import { TOPICS, type Subject, type Topic } from "./follow-up";

export type QuoteTopic = Exclude<Topic, "message">;

const EXPIRY_WARNING_WORKING_DAYS = 2;
/** A message that was read and not answered stays listed for so long. */
const RECENT_MESSAGES_MS = 3 * DAY;
/** An expired offer's reminder goes by itself, so that none pile up for a seller who logs no calls. */
const LAPSED_AFTER_MS = 14 * DAY;

const QUOTE_TOPICS = TOPICS.filter((topic) => topic !== "message");

/** Selects the quotes that a topic fits, as `id`, and as `since` the instant from which a call counts for it. */
function fitting(topic: QuoteTopic, now: number): RawBuilder<unknown> {
  const today = dayOf(now);
  const lastSent = sql`(select max(revision) from quoteRevisions where quoteId = own.quoteId and sentAt is not null)`;
  switch (topic) {
    case "request":
      return sql`select id, 0 as since from quotes where status in ('new', 'preparing') and +number is null`;
    case "change":
      return sql`
        select quoteId as id, answeredAt as since from quoteRevisions as own
        where answer = 'change' and revision = ${lastSent} and (
          exists (select 1 from quotes where id = own.quoteId and status = 'preparing')
          or exists (select 1 from orders where quoteId = own.quoteId and amendment = 'change' and cancelledAt is null)
        )`;
    case "late":
      return sql`
        select quoteId as id, unixepoch(expectedOn) * 1000 as since from orders
        where (stage in ('deposit', 'production', 'shipping') or stage is null) and cancelledAt is null and expectedOn < ${today}
          and ${IS_TRACKED}`;
    case "deposit":
      // A deposit, which without a plan any payment settles; or the rest, once the plan makes it due.
      return sql`
        select orders.quoteId as id, answeredAt as since from orders join quoteRevisions on quoteRevisions.id = revisionId
        where stage = 'deposit' and cancelledAt is null
          and (select total(amountKurus) from payments where quoteId = orders.quoteId)
            < max(1, ifnull(round(totalKurus * (paymentPlan ->> 'depositPercent') / 100.0), 0))
        union all
        select orders.quoteId, ifnull(deliveredAt, answeredAt) from orders join quoteRevisions on quoteRevisions.id = revisionId
        where stage in ('shipping', 'delivered') and cancelledAt is null and case paymentPlan ->> 'rest'
          when 'beforeDelivery' then true
          when 'onDelivery' then stage = 'delivered'
          when 'afterDelivery' then deliveredAt + (paymentPlan ->> 'days') * ${DAY} < ${startOf(today) + DAY}
        end and (select total(amountKurus) from payments where quoteId = orders.quoteId) < totalKurus`;
    case "expiring":
      // Not on the day that it was sent, however short its validity.
      return sql`
        select quoteId as id, sentAt as since from quoteRevisions as own
        where answer is null and expiresAt > ${now} and sentAt < ${startOf(today)} and revision = ${lastSent}
          and expiresAt <= ${startOf(addWorkingDays(today, EXPIRY_WARNING_WORKING_DAYS)) + DAY} and (
            exists (select 1 from quotes where id = own.quoteId and status = 'sent')
            or exists (select 1 from orders where quoteId = own.quoteId and amendment = 'sent' and cancelledAt is null)
          )`;
    case "reminder":
      return sql`
        select id, 0 as since from quotes where followUpOn <= ${today} and +status != 'spam' and not (
          status = 'sent' and latestExpiresAt < ${now - LAPSED_AFTER_MS} and followUpOn < ${dayOf(now - LAPSED_AFTER_MS)}
        )`;
  }
}

/** What a call about it would be about now. */
export async function topicOf(db: Reader, { table, id }: Subject, now: number): Promise<Topic> {
  if (table === "messages") return "message";
  for (const topic of QUOTE_TOPICS) {
    const { rows } = await sql`select 1 from (${fitting(topic, now)}) where id = ${id}`.execute(db);
    if (rows.length > 0) return topic;
  }
  return "reminder";
}

/** The ids that need attention today, newest first. With `userId`, only that user's quotes and nobody's. */
export async function listDue(
  db: Reader,
  now: number,
  userId: number | null = null,
): Promise<Record<Topic, number[]>> {
  const today = dayOf(now);
  const idsOf = async (query: RawBuilder<unknown>): Promise<number[]> => {
    const { rows } = await sql<{ ids: string }>`select json_group_array(id) as ids from (${query})`.execute(
      db,
    );
    return (JSON.parse(rows[0]?.ids ?? "[]") as number[]).sort((a, b) => b - a);
  };
  const isOwn =
    userId === null
      ? sql`true`
      : sql`(select ifnull(assigneeId, ${userId}) from quotes where id = due.id) = ${userId}`;
  const listed = new Set<number>();
  const due: Partial<Record<Topic, number[]>> = {};
  for (const topic of QUOTE_TOPICS) {
    const calls = sql`from followUps where quoteId = due.id and topic = ${topic} and createdAt >= due.since`;
    const isWaiting =
      topic === "reminder"
        ? sql`true`
        : topic === "expiring"
          ? sql`not exists (select 1 ${calls})`
          : sql`ifnull((select nextOn ${calls} order by id desc limit 1), '') <= ${today}`;
    const ids = await idsOf(
      sql`select id from (${fitting(topic, now)}) as due where ${isWaiting} and ${isOwn}`,
    );
    due[topic] = ids.filter((id) => !listed.has(id));
    for (const id of ids) listed.add(id);
  }
  due.message = await idsOf(sql`
    select id from (
      select id from messages where status = 'unread'
      union select id from messages where status = 'read' and createdAt > ${now - RECENT_MESSAGES_MS}
        and not exists (select 1 from followUps where messageId = messages.id)
      union select id from messages where followUpOn <= ${today} and +status != 'spam'
    ) as due where not exists (select 1 from quotes where messageId = due.id)`);
  return due as Record<Topic, number[]>;
}
