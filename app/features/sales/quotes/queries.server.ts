import type { Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { groupBy } from "~/lib/collections";
import type { Rates } from "~/lib/exchange";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import type { Area } from "./areas";
import type { DiscountSteps } from "./discounts";
import type { ExportTerms } from "./export-terms";
import { worded } from "./facts.server";
import type { Order } from "./order";
import type { PaymentPlan } from "./payment-plan";
import {
  pickedLines,
  REQUEST,
  settledLines,
  type CustomerDetails,
  type Facts,
  type Parties,
  type Quote,
  type QuoteLine,
  type Reply,
  type Revision,
} from "./quote";

/** Worded in the request's language. It holds private notes and drafts: pick from it what a buyer may see. */
export async function findQuote(
  db: Reader,
  key: { id: number } | { token: string },
  now: number,
): Promise<Quote | null> {
  const row = await db
    .selectFrom("quotes")
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (!row) return null;
  const revisions = await readRevisions(db, row.id);
  const sent = revisions.flatMap(({ sending, ...revision }) => (sending ? [{ ...revision, sending }] : []));
  const hasExpired = row.status === "sent" && now >= (sent.at(-1)?.sending.expiresAt ?? 0);
  const isLost = hasExpired || row.status === "declined" || (row.status === "closed" && sent.length > 0);
  const { name, phone, email, company, city, address, taxOffice, taxNumber } = row;
  const { id, token, number, neededBy, note, messageId, assigneeId, privateNotes, version, createdAt } = row;
  return {
    id,
    token,
    number,
    neededBy,
    note,
    messageId,
    customerId: row.customerId,
    assigneeId,
    privateNotes,
    followUpOn: row.followUpOn,
    version,
    createdAt,
    status: hasExpired ? "expired" : row.status,
    customer: { name, phone, email, company, city, address, taxOffice, taxNumber },
    isSample: row.isSample === 1,
    request: revisions.find(({ revision }) => revision === REQUEST) ?? null,
    sent,
    draft: revisions.find(({ revision, sending }) => revision !== REQUEST && !sending) ?? null,
    order: row.status === "accepted" ? await readOrder(db, id) : null,
    loss: isLost ? { lostReason: row.lostReason, lostNote: row.lostNote } : null,
  };
}

/** For what the panel hands to the buyer: does `work` in the language of the revision that `pick` finds, if it finds one. */
export async function inOffersLanguage<Result>(
  app: App,
  id: number,
  pick: (quote: Quote) => Revision | null | undefined,
  work: (quote: Quote, revision: Revision) => Promise<Result>,
): Promise<Result | null> {
  const read = async (): Promise<[Quote, Revision] | null> => {
    const quote = await findQuote(app.db.read, { id }, app.now());
    const revision = quote && pick(quote);
    return revision ? [quote, revision] : null;
  };
  const first = await read();
  return first && inLanguage(first[1].language, async () => work(...((await read()) ?? first)));
}

async function readOrder(db: Reader, quoteId: number): Promise<Order | null> {
  const row = await db.selectFrom("orders").selectAll().where("quoteId", "=", quoteId).executeTakeFirst();
  if (!row) return null;
  const { revisionId, acceptedAt, stage, expectedOn, deliveredAt, cancelledAt } = row;
  return {
    revisionId,
    amendment: row.amendment,
    acceptedAt,
    stage,
    expectedOn,
    deliveredAt,
    cancellation: cancelledAt === null ? null : { at: cancelledAt, reason: row.cancelReason },
    predatesStages: row.predatesStages === 1,
    payments: await db
      .selectFrom("payments")
      .select(["id", "amountKurus", "paidOn", "note"])
      .where("quoteId", "=", quoteId)
      .orderBy("paidOn")
      .orderBy("id")
      .execute(),
  };
}

async function readRevisions(db: Reader, quoteId: number): Promise<Revision[]> {
  const rows = await db
    .selectFrom("quoteRevisions")
    .selectAll()
    .where("quoteId", "=", quoteId)
    .orderBy("revision")
    .execute();
  const linesOf = groupBy(
    await db
      .selectFrom("quoteLines")
      .selectAll()
      .where("revisionId", "in", anyOf(rows.map(({ id }) => id)))
      .orderBy("position")
      .execute(),
    (line) => line.revisionId,
  );
  return rows.map((row) => revisionOf(row, linesOf(row.id).map(lineOf)));
}

function lineOf(row: Selectable<Tables["quoteLines"]>): QuoteLine {
  const { revisionId: _revisionId, position: _position, isPriceByHand, isVatByHand, ...stored } = row;
  const line = { ...stored, multiplier: 1, discountSteps: JSON.parse(row.discountSteps) as DiscountSteps };
  if (!isPriceByHand && !isVatByHand) return line;
  return { ...line, byHand: { price: isPriceByHand === 1, vat: isVatByHand === 1 } };
}

function revisionOf(row: Selectable<Tables["quoteRevisions"]>, lines: QuoteLine[]): Revision {
  const { id, validDays, leadTime, paymentTerms, remarks } = row;
  const { sentAt, expiresAt, parties, logoId, answer, answeredAt } = row;
  const areas = JSON.parse(row.areas) as Area[];
  const answered = JSON.parse(row.picks) as number[];
  const picks = answer === "accepted" ? answered : [];
  const revision = worded({
    id,
    revision: row.revision,
    currency: row.currency,
    rates: JSON.parse(row.rates) as Rates,
    language: row.language,
    exportTerms: row.exportTerms ? (JSON.parse(row.exportTerms) as ExportTerms) : null,
    facts: JSON.parse(row.facts) as Facts,
    validDays,
    leadTime,
    paymentTerms,
    paymentPlan: row.paymentPlan ? (JSON.parse(row.paymentPlan) as PaymentPlan) : null,
    remarks,
    areas,
    picks,
    lines: settledLines({ lines, areas }, picks),
    discount:
      row.discountKind === "amount"
        ? { kind: "amount", value: row.discountValue }
        : { kind: "percent", steps: JSON.parse(row.discountSteps) as DiscountSteps },
  } satisfies Partial<Revision>);
  const picked = answered.length > 0 && { picks: pickedLines(revision.lines, answered) };
  return {
    ...revision,
    sending:
      sentAt !== null && expiresAt !== null && parties
        ? { ...(JSON.parse(parties) as Parties), at: sentAt, expiresAt, logoId }
        : null,
    replies: [
      ...(JSON.parse(row.earlierReplies) as Reply[]),
      ...(answer && answeredAt !== null ? [{ answer, note: row.answerNote, at: answeredAt, ...picked }] : []),
    ],
    formerCustomer: row.formerCustomer ? (JSON.parse(row.formerCustomer) as CustomerDetails) : null,
  };
}
