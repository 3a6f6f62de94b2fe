import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { privacySetting } from "~/features/privacy/settings.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { internationalPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { matchesContact } from "~/platform/contact-search.server";
import type { InboxFilter, Message, MessageKind, MessageStatus, Tab } from "./message";

export interface Inbox {
  messages: Message[];
  paging: Paging;
  /** Of the messages that match the search. */
  counts: Record<Tab, number>;
}

type MessageQuery = SelectQueryBuilder<Tables, "messages", object>;

export function countUnread(app: App): Promise<number> {
  return countOf(app.db.read.selectFrom("messages").where("status", "=", "unread"));
}

/** The detailed form asks for consent; the short ones show a notice. */
export async function currentWording(app: App, kind: MessageKind): Promise<string> {
  return kind === "contact" ? (await privacySetting.get(app)).consentText : t("site:inbox.notice");
}

export async function listMessages(db: Reader, { tab, search, page }: InboxFilter): Promise<Inbox> {
  const matches = db.selectFrom("messages").where(matchesContact(sql`searchKey`, search));
  const counts = await countByTab(matches);
  const paging = pagingFor(page, counts[tab]);
  if (paging.total === 0) return { messages: [], paging, counts };

  // The plus keeps SQLite off the status index, through which a search would read every row.
  const inTab = tab === "all" ? sql<boolean>`status != 'spam'` : sql<boolean>`+status = ${tab}`;
  const ids = newestFirst(matches.where(inTab)).select("id").limit(PAGE_SIZE).offset(offsetOf(paging));
  return { messages: await read(db.selectFrom("messages").where("id", "in", ids)), paging, counts };
}

export function findMessages(db: Reader, ids: number[]): Promise<Message[]> {
  return read(db.selectFrom("messages").where("id", "in", anyOf(ids)));
}

async function read(query: MessageQuery): Promise<Message[]> {
  const rows = await newestFirst(query)
    .select(["id", "kind", "name", "email", "phone", "subject", "message"])
    .select(["consentText", "status", "ipAddress", "userAgent", "createdAt"])
    .execute();
  return rows.map((row) => ({ ...row, dial: internationalPhone(row.phone) }));
}

function newestFirst(query: MessageQuery): MessageQuery {
  return query.orderBy("createdAt", "desc").orderBy("id", "desc");
}

async function countByTab(query: MessageQuery): Promise<Record<Tab, number>> {
  const countIn = (status: MessageStatus): RawBuilder<number> =>
    sql`count(*) filter (where status = ${status})`;
  const counts = await query
    .select([countIn("unread").as("unread"), countIn("read").as("read"), countIn("spam").as("spam")])
    .executeTakeFirstOrThrow();
  return { all: counts.unread + counts.read, ...counts };
}
