import { sql, type RawBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, columnsOf, countOf, groupBy } from "@database/expressions";
import type { QuoteStatus } from "~/features/quotes/quote";
import { SAMPLE_SERIES } from "~/features/quotes/writes.server";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { foldText } from "~/lib/turkish-text";
import { matchesContact } from "~/platform/contact-search.server";
import { findPictures } from "~/platform/files/images.server";
import type { SelectOption } from "~/ui/select";
import { TABS, type DeskFilter, type Tab } from "./desk";

const SHOWN_PHOTOS = 3;

export interface QuoteRow {
  id: number;
  number: string | null;
  status: QuoteStatus;
  name: string;
  company: string;
  city: string;
  assignee: string | null;
  createdAt: number;
  totalKurus: number;
  lineCount: number;
  hasUnpriced: boolean;
  wantsChange: boolean;
  pictures: Picture[];
}

export interface QuoteList {
  quotes: QuoteRow[];
  paging: Paging;
  /** Of the quotes that match the search and the assignee. */
  counts: Record<Tab, number>;
  /** Of the open tab, on all its pages. */
  totalKurus: number;
}

export function countNewQuotes(db: Reader): Promise<number> {
  return countOf(db.selectFrom("quotes").where("status", "=", "new"));
}

/** Until the seller sends a new revision or records another answer. */
export function countChangeRequests(db: Reader): Promise<number> {
  return countOf(
    db.selectFrom("quotes").where("status", "=", "preparing").where(lastSent("answer"), "=", "change"),
  );
}

/** Those on which the next move is the seller's. */
export async function countWaitingQuotes(db: Reader): Promise<number> {
  return (await countNewQuotes(db)) + (await countChangeRequests(db));
}

export function countAcceptedSince(db: Reader, since: number): Promise<number> {
  return countOf(
    db
      .selectFrom("quotes")
      .where("status", "=", "accepted")
      .where(lastSent<number>("answeredAt"), ">", since),
  );
}

function lastSent<Value = string>(column: "answer" | "answeredAt"): RawBuilder<Value | null> {
  return sql`(
    select ${sql.ref(column)} from quoteRevisions where quoteId = quotes.id and sentAt is not null order by revision desc limit 1
  )`;
}

export async function quoteOfMessage(db: Reader, messageId: number): Promise<number | null> {
  const quote = await db
    .selectFrom("quotes")
    .select("id")
    .where("messageId", "=", messageId)
    .orderBy("id", "desc")
    .executeTakeFirst();
  return quote?.id ?? null;
}

/** Those who can work on a quote, and anybody who still has one. */
export async function listAssignees(db: Reader): Promise<SelectOption[]> {
  const users = await db
    .selectFrom("users")
    .select(["id", "name"])
    .where(
      sql<boolean>`active = 1 and role != 'viewer' or exists (select 1 from quotes where assigneeId = users.id)`,
    )
    .orderBy("searchKey")
    .execute();
  return users.map(({ id, name }) => ({ value: String(id), label: name }));
}

/** A quote's figures are those of its latest revision: the draft, the last one sent, or the request. */
export async function listQuotes(db: Reader, filter: DeskFilter, now: number): Promise<QuoteList> {
  const { status: tab, search, assignee, page } = filter;
  const status = sql<QuoteStatus>`iif(status = 'sent' and latestExpiresAt <= ${now}, 'expired', status)`.as(
    "status",
  );
  const number = sql`replace(number, ${SAMPLE_SERIES}, ${foldText(SAMPLE_SERIES)})`;
  const matches = db
    .selectFrom("quotes")
    .select(["id", status, "latestKurus"])
    .where(matchesContact([sql`searchKey`, number], search))
    .$if(assignee !== null, (query) => query.where("assigneeId", "is", assignee === "none" ? null : assignee))
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc");
  const found = await columnsOf(db, matches, ["id", "status", "latestKurus"]);

  const counts = Object.fromEntries(TABS.map((of) => [of, 0])) as Record<Tab, number>;
  const ids: number[] = [];
  let totalKurus = 0;
  found.status.forEach((shown, at) => {
    counts[shown]++;
    if (tab === "all" ? shown === "spam" : shown !== tab) return;
    ids.push(found.id[at] ?? 0);
    totalKurus += found.latestKurus[at] ?? 0;
  });
  counts.all = found.id.length - counts.spam;
  const paging = pagingFor(page, ids.length);

  const rows = await db
    .selectFrom("quotes")
    .leftJoin("users", "users.id", "assigneeId")
    .select(["quotes.id", "number", "quotes.name", "company", "city", "quotes.createdAt"])
    .select([status, "latestKurus as totalKurus", "users.name as assignee"])
    .select(
      sql<
        number | null
      >`(select id from quoteRevisions where quoteId = quotes.id order by revision desc limit 1)`.as(
        "revisionId",
      ),
    )
    .select(lastSent("answer").as("answer"))
    .where("quotes.id", "in", anyOf(onPage(ids, paging)))
    .orderBy("quotes.createdAt", "desc")
    .orderBy("quotes.id", "desc")
    .execute();
  const summaryOf = await summariseLines(
    db,
    rows.flatMap((row) => row.revisionId ?? []),
  );
  const quotes = rows.map(({ revisionId, answer, ...row }) => ({
    ...row,
    ...summaryOf(revisionId ?? 0),
    wantsChange: answer === "change",
  }));
  return { quotes, paging, counts, totalKurus };
}

async function summariseLines(
  db: Reader,
  revisionIds: number[],
): Promise<(revisionId: number) => Pick<QuoteRow, "lineCount" | "hasUnpriced" | "pictures">> {
  const linesOf = groupBy(
    await db
      .selectFrom("quoteLines")
      .select(["revisionId", "photoId", "unitKurus"])
      .where("revisionId", "in", anyOf(revisionIds))
      .orderBy("position")
      .execute(),
    (line) => line.revisionId,
  );
  const photosOf = (revisionId: number): string[] =>
    [...new Set(linesOf(revisionId).flatMap((line) => line.photoId ?? []))].slice(0, SHOWN_PHOTOS);
  const pictures = await findPictures(db, revisionIds.flatMap(photosOf));
  return (revisionId) => ({
    lineCount: linesOf(revisionId).length,
    hasUnpriced: linesOf(revisionId).some((line) => line.unitKurus === null),
    pictures: photosOf(revisionId).flatMap((id) => pictures.get(id) ?? []),
  });
}
