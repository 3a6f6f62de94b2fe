import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, columnsOf, countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { privacySetting } from "~/features/content/pages/privacy/settings.server";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import { internationalPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { matchesContact } from "~/platform/contact-search.server";
import type { InboxFilter, Message, MessageKind, MessageStatus, Tab } from "./message";
import { replyOpening } from "./opening.server";

export interface Inbox {
  messages: Message[];
  paging: Paging;
  /** Counts only messages that match the search. */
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

export async function listMessages(db: Reader, filter: InboxFilter): Promise<Inbox> {
  const { ids, counts } = await matchMessages(db, filter);
  const paging = pagingFor(filter.page, ids.length);
  return { messages: await findMessages(db, onPage(ids, paging)), paging, counts };
}

/** Returns the ids of all pages. */
export async function matchMessages(
  db: Reader,
  { tab, search }: InboxFilter,
): Promise<{ ids: number[]; counts: Inbox["counts"] }> {
  const matches = db.selectFrom("messages").where(matchesContact([sql`searchKey`], search));
  // One index scan gives both the counts and the ids.
  const found = await columnsOf(db, newestFirst(matches).select(["id", "status"]), ["id", "status"]);
  const tally: Record<MessageStatus, number> = { unread: 0, read: 0, spam: 0 };
  for (const status of found.status) tally[status]++;
  const ids = found.id.filter((_, at) =>
    tab === "all" ? found.status[at] !== "spam" : found.status[at] === tab,
  );
  return { ids, counts: { all: tally.unread + tally.read, ...tally } };
}

export function countMessages(db: Reader, ids: number[]): Promise<number> {
  return countOf(db.selectFrom("messages").where("id", "in", anyOf(ids)));
}

export async function findMessages(db: Reader, ids: number[]): Promise<Message[]> {
  const rows = await newestFirst(db.selectFrom("messages").where("id", "in", anyOf(ids)))
    .select(["id", "kind", "name", "email", "phone", "subject", "message"])
    .select(["consentText", "status", "ipAddress", "userAgent", "customerId", "createdAt", "language"])
    .execute();
  return rows.map((row) => ({ ...row, dial: internationalPhone(row.phone), opening: replyOpening(row) }));
}

function newestFirst(query: MessageQuery): MessageQuery {
  return query.orderBy("createdAt", "desc").orderBy("id", "desc");
}
