import { setImmediate as nextTurn } from "node:timers/promises";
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
  const lastSent = sql`(select max(revision) from quoteRevisions indexed by quoteRevisions_sent where quoteId = own.quoteId and sentAt is not null)`;
  // A call about the deposit, which has been paid since, must not put off the rest.
  const lastPaidAt = sql`ifnull((select max(createdAt) from payments where quoteId = orders.quoteId), 0)`;
  switch (topic) {
    case "request":
      return sql`select id, 0 as since from quotes indexed by quotes_unsent where status in ('new', 'preparing') and number is null`;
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
        select orders.quoteId, max(ifnull(deliveredAt, answeredAt), ${lastPaidAt})
        from orders join quoteRevisions indexed by quoteRevisions_plan on quoteRevisions.id = revisionId and paymentPlan is not null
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

/** The condition that no call has put off the topic for the row `due` of `fitting`. */
function isWaiting(topic: QuoteTopic, now: number): RawBuilder<boolean> {
  const calls = sql`from followUps where quoteId = due.id and topic = ${topic} and createdAt >= due.since`;
  if (topic === "reminder") return sql`true`;
  if (topic === "expiring") return sql`not exists (select 1 ${calls})`;
  return sql`ifnull((select nextOn ${calls} order by id desc limit 1), '') <= ${dayOf(now)}`;
}

/** What a call about it would be about now: the topic that it is listed under, or else the first that fits. */
export async function topicOf(db: Reader, { table, id }: Subject, now: number): Promise<Topic> {
  if (table === "messages") return "message";
  let first: Topic | undefined;
  for (const topic of QUOTE_TOPICS.filter((each) => each !== "reminder")) {
    const { rows } = await sql<{
      isListed: number;
    }>`select ${isWaiting(topic, now)} as isListed from (${fitting(topic, now)}) as due where id = ${id}`.execute(
      db,
    );
    if (rows[0]?.isListed) return topic;
    if (rows[0]) first ??= topic;
  }
  return first ?? "reminder";
}

/** The ids that need attention today, newest first. With `userId`, only that user's quotes and nobody's. */
export async function listDue(
  db: Reader,
  now: number,
  userId: number | null = null,
): Promise<Record<Topic, number[]>> {
  const today = dayOf(now);
  const idsOf = async (query: RawBuilder<unknown>): Promise<number[]> => {
    await nextTurn();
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
    const ids = await idsOf(
      sql`select id from (${fitting(topic, now)}) as due where ${isWaiting(topic, now)} and ${isOwn}`,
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
