import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, columnsOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { firstSentIn, isLost } from "~/features/sales/quotes/outcomes.server";
import { SAMPLE_SERIES } from "~/features/sales/quotes/writes.server";
import { groupBy } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { foldText } from "~/lib/turkish-text";
import { matchesContact } from "~/platform/contact-search.server";
import { findPictures } from "~/platform/files/images.server";
import type { SelectOption } from "~/ui/select";
import { lastSent } from "./counts.server";
import { listQuoteMails, type QuoteMail } from "./mails.server";
import { TABS, type QuoteFilter, type ShownStatus, type Tab } from "./quote-rules";

const SHOWN_PHOTOS = 3;
const IS_CANCELLED = sql<boolean>`quotes.id in (select quoteId from orders where cancelledAt is not null)`;

export interface QuoteRow {
  id: number;
  number: string | null;
  status: ShownStatus;
  name: string;
  company: string;
  city: string;
  assignee: string | null;
  createdAt: number;
  currency: Currency;
  totalKurus: number;
  lineCount: number;
  hasUnpriced: boolean;
  wantsChange: boolean;
  /** A change to the order has been sent, and can still be accepted. */
  isAmending: boolean;
  /** A draft waits behind the offer that the row shows. */
  hasNextDraft: boolean;
  mail?: QuoteMail["state"];
  /** Of an offer that awaits its answer. Null where that is not known. */
  isOpened: boolean | null;
  pictures: Picture[];
}

export interface QuoteList {
  quotes: QuoteRow[];
  paging: Paging;
  /** Of the quotes that match the search and the assignee. */
  counts: Record<Tab, number>;
  /** Of the open tab, on all its pages, in lira at each quote's own rate. */
  totalKurus: number;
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

/** A quote's figures are those of its order, of the offer that awaits an answer, or else of its latest revision. */
export async function listQuotes(db: Reader, filter: QuoteFilter, now: number): Promise<QuoteList> {
  const { status: tab, search, assignee, period, lost, page } = filter;
  const isExpired = sql<boolean>`(status = 'sent' and latestExpiresAt <= ${now})`;
  const status = sql<ShownStatus>`case when ${isExpired} then 'expired' when status = 'accepted' and ${IS_CANCELLED} then 'cancelled' else status end`;
  const isAmending = sql<boolean>`quotes.id in (
    select quoteId from orders where amendment in ('sent', 'change') and cancelledAt is null and (
      amendment = 'change' or ${now} < (
        select expiresAt from quoteRevisions where quoteId = orders.quoteId and sentAt is not null order by revision desc
      )
    )
  )`;
  const inTab = tab === "amending" ? isAmending : sql<boolean>`${status} = ${tab}`;
  let matches = db.selectFrom("quotes");
  if (assignee !== null) matches = matches.where("assigneeId", "is", assignee === "none" ? null : assignee);
  if (period) matches = matches.where("id", "in", firstSentIn(db, period).select("quoteId"));
  if (lost) matches = matches.where(isLost(now));
  if (lost && lost !== "any") matches = matches.where("lostReason", "is", lost === "none" ? null : lost);
  if (search) matches = matches.where("id", "in", anyOf(await searchQuotes(db, search)));

  const { counts, totals } = await tally(matches, isExpired, isAmending);
  const paging = pagingFor(page, counts[tab]);
  const shown = matches
    .select("id")
    .where(tab === "all" ? sql<boolean>`status != 'spam'` : inTab)
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging));

  const rows = await db
    .selectFrom("quotes")
    .leftJoin("users", "users.id", "assigneeId")
    .select(["quotes.id", "number", "quotes.name", "company", "city", "quotes.createdAt"])
    .select([
      status.as("status"),
      "latestAmount as totalKurus",
      "latestCurrency as currency",
      "users.name as assignee",
    ])
    .select(
      sql<
        number | null
      >`(select id from listedRevisions where quoteId = quotes.id order by revision desc limit 1)`.as(
        "revisionId",
      ),
    )
    .select([lastSent("answer").as("answer"), lastSent<number>("expiresAt").as("lastExpiresAt")])
    .select(
      sql<
        number | null
      >`(select id from quoteRevisions where quoteId = quotes.id and revision > 0 and sentAt is null)`.as(
        "draftId",
      ),
    )
    .select(
      sql<
        Tables["orders"]["amendment"]
      >`(select amendment from orders where quoteId = quotes.id and cancelledAt is null)`.as("amendment"),
    )
    .where("quotes.id", "in", shown)
    .orderBy("quotes.createdAt", "desc")
    .orderBy("quotes.id", "desc")
    .execute();
  const revisionIds = rows.flatMap((row) => row.revisionId ?? []);
  const summaryOf = await summariseLines(db, revisionIds);
  const mails = await listQuoteMails(db, revisionIds);
  const openings = await db
    .selectFrom("offerOpenings")
    .selectAll()
    .where("revisionId", "in", anyOf(revisionIds))
    .execute();
  const isOpened = (revisionId: number | null): boolean | null => {
    const opening = openings.find((each) => each.revisionId === revisionId);
    return opening ? opening.lastAt !== null || null : false;
  };
  const quotes = rows.map(({ revisionId, draftId, answer, amendment, lastExpiresAt, ...row }) => ({
    ...row,
    ...summaryOf(revisionId ?? 0),
    wantsChange: amendment === "change" || (answer === "change" && row.status === "preparing"),
    isAmending: amendment === "sent" && now < (lastExpiresAt ?? 0),
    mail: mails.findLast((mail) => mail.revisionId === revisionId)?.state,
    isOpened: row.status === "sent" ? isOpened(revisionId) : null,
    hasNextDraft: draftId !== null && draftId !== revisionId,
  }));
  return { quotes, paging, counts, totalKurus: totals[tab] };
}

/** A search reads every quote, so it runs once for the counts and the page. */
export async function searchQuotes(db: Reader, search: string): Promise<number[]> {
  const number = sql`replace(number, ${SAMPLE_SERIES}, ${foldText(SAMPLE_SERIES)})`;
  const found = db
    .selectFrom("quotes")
    .select("id")
    .where(matchesContact([sql`searchKey`, number], search));
  return (await columnsOf(db, found, ["id"])).id;
}

/** Grouped by the stored status, which an index keeps in order; the expired and the cancelled are then taken out. */
async function tally(
  matches: SelectQueryBuilder<Tables, "quotes", object>,
  isExpired: RawBuilder<boolean>,
  isAmending: RawBuilder<boolean>,
): Promise<Record<"counts" | "totals", Record<Tab, number>>> {
  const sums = matches.select([
    "status",
    sql<number>`count(*)`.as("count"),
    sql<number>`total(latestKurus)`.as("total"),
  ]);
  const stored = await sums.groupBy("status").execute();
  const expired = await sums.where(isExpired).executeTakeFirstOrThrow();
  const cancelled = await sums.where(IS_CANCELLED).executeTakeFirstOrThrow();
  const amending = await sums.where(isAmending).executeTakeFirstOrThrow();
  const byTab = (figure: "count" | "total"): Record<Tab, number> => {
    const tabs = Object.fromEntries(TABS.map((tab) => [tab, 0])) as Record<Tab, number>;
    for (const row of stored) {
      tabs[row.status] = row[figure];
      if (row.status !== "spam") tabs.all += row[figure];
    }
    return {
      ...tabs,
      sent: tabs.sent - expired[figure],
      expired: expired[figure],
      accepted: tabs.accepted - cancelled[figure],
      cancelled: cancelled[figure],
      amending: amending[figure],
    };
  };
  return { counts: byTab("count"), totals: byTab("total") };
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
