import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import { replyOpening } from "~/features/sales/inbox/opening.server";
import { replyLinks, type ReplyLink } from "~/features/sales/inbox/reply-links";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { canEdit, type User } from "~/features/users/user";
import { oneOf } from "~/lib/collections";
import { dayOf, formatDateTime, startOf } from "~/lib/dates";
import { onPage, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { internationalPhone } from "~/lib/phone.server";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { TOPICS, type Subject, type Topic } from "./follow-up";
import { listEntries, type LogEntry } from "./log.server";
import { listDue, type QuoteTopic } from "./topics.server";
import { wordingOf } from "./wording.server";

const SHOWN_OF_EACH = 8;
const EXCERPT_LENGTH = 140;

export interface Errand {
  subject: Subject;
  title: string;
  /** Whom to ask for, the quote's number, and whose it is. */
  caption: string;
  /** Why it is listed. */
  text: string;
  lastCall: LogEntry | null;
  links: ReplyLink[];
}

export interface Today {
  day: string;
  groups: { topic: Topic; total: number; errands: Errand[] }[];
  /** When one topic is open in full. */
  paging: Paging | null;
  /** Null for somebody who works alone. */
  isOwn: boolean | null;
  done: LogEntry[];
}

export async function readToday(app: App, user: User, url: URL): Promise<Today> {
  const [db, now] = [app.db.read, app.now()];
  const team = db.selectFrom("users").where("active", "=", 1).where("role", "!=", "viewer");
  const isOwn = canEdit(user) && (await countOf(team)) > 1 ? url.searchParams.has("own") : null;
  const userId = isOwn ? user.id : null;
  const due = await listDue(db, now, userId);
  const only = oneOf(TOPICS, url.searchParams.get("topic"));
  const paging = only && pagingFor(requestedPage(url.searchParams), due[only].length);
  // The buyer's link can accept the quote, so a viewer's texts go without it.
  const origin = canEdit(user) ? url.origin : null;
  const groups: Today["groups"] = [];
  for (const topic of only ? [only] : TOPICS) {
    const ids = paging ? onPage(due[topic], paging) : due[topic].slice(0, SHOWN_OF_EACH);
    if (ids.length === 0) continue;
    const errands = await (topic === "message"
      ? messageErrands(db, ids)
      : quoteErrands(db, topic, ids, now, origin));
    groups.push({ topic, total: due[topic].length, errands });
  }
  const day = dayOf(now);
  return {
    day,
    groups,
    paging,
    isOwn,
    done: only ? [] : await listEntries(db, { since: startOf(day), userId }),
  };
}

async function lastCallOf(db: Reader, subject: Subject): Promise<LogEntry | null> {
  return (await listEntries(db, subject))[0] ?? null;
}

async function messageErrands(db: Reader, ids: number[]): Promise<Errand[]> {
  const rows = await db
    .selectFrom("messages")
    .select(["id", "kind", "name", "email", "phone", "subject", "message", "createdAt", "language"])
    .select(sql<string | null>`(select name from customers where id = customerId)`.as("customer"))
    .where("id", "in", anyOf(ids))
    .orderBy("id", "desc")
    .execute();
  return Promise.all(
    rows.map(async (row) => {
      const subject = { table: "messages", id: row.id } as const;
      const opening = replyOpening({ ...row, subject: "" });
      const caption = [
        row.customer !== row.name && row.customer,
        t(`admin:inbox.kinds.${row.kind}`),
        formatDateTime(row.createdAt),
      ];
      return {
        subject,
        title: row.name,
        caption: caption.filter(Boolean).join(" · "),
        text: excerpt(row.message || row.subject, EXCERPT_LENGTH),
        lastCall: await lastCallOf(db, subject),
        links: replyLinks({ ...row, dial: internationalPhone(row.phone) }, opening),
      };
    }),
  );
}

async function quoteErrands(
  db: Reader,
  topic: QuoteTopic,
  ids: number[],
  now: number,
  origin: string | null,
): Promise<Errand[]> {
  const users = await db.selectFrom("users").select(["id", "name"]).execute();
  const errands: Errand[] = [];
  for (const id of ids) {
    const quote = await findQuote(db, { id }, now);
    if (!quote) continue;
    const { customer, number, assigneeId } = quote;
    const subject = { table: "quotes", id } as const;
    const { text, opening } = await wordingOf(db, topic, quote, now, origin);
    const assignee = users.length > 1 && users.find((each) => each.id === assigneeId)?.name;
    errands.push({
      subject,
      title: customer.company || customer.name,
      caption: [
        customer.company && customer.name,
        number,
        assignee && t("admin:followUp.today.assignee", { name: assignee }),
      ]
        .filter(Boolean)
        .join(" · "),
      text,
      lastCall: await lastCallOf(db, subject),
      links: replyLinks({ ...customer, dial: internationalPhone(customer.phone) }, opening),
    });
  }
  return errands;
}
