import { sql, type RawBuilder, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { productName } from "~/features/catalogue/products/queries.server";
import { sizeText } from "~/features/sales/attachments/attachment";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { Customer, QuoteLine, Revision } from "~/features/sales/quotes/quote";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { phoneKey } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { PersonalRecord } from "./records";
import type { Person } from "./person.server";
import { columnsOf, labelled, type Store } from "./store.server";

function frozenContact(column: "email" | "phone"): RawBuilder<string> {
  return sql`ifnull(parties -> '$.customer', formerCustomer) ->> ${column}`;
}

/** Includes quotes that were sent to this address or number before the seller changed it. */
async function quoteIdsOf(db: Reader, person: Person): Promise<number[]> {
  const { by, key, onlyName } = person;
  const column = by === "email" ? "email" : "phone";
  const frozen = frozenContact(column);
  const present = await db
    .selectFrom("quotes")
    .select("id")
    .where((row) => row.and(columnsOf(person)))
    .execute();
  if (onlyName !== undefined) return present.map(({ id }) => id);
  const former = await db
    .selectFrom("quoteRevisions")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .select(["quotes.id", frozen.as("contact")])
    .where(frozen, "!=", sql.ref<string>(column))
    .execute();
  const theirs = former.filter(({ contact }) => (by === "email" ? contact : phoneKey(contact)) === key);
  return [...present, ...theirs].map(({ id }) => id);
}

export async function listFrozenContacts(db: Reader): Promise<Record<Person["by"], string>[]> {
  const rows = await db
    .selectFrom("quoteRevisions")
    .select([frozenContact("email").as("email"), frozenContact("phone").as("phone")])
    .distinct()
    .where(frozenContact("email"), "is not", null)
    .execute();
  return rows.map(({ email, phone }) => ({ email, phoneKey: phoneKey(phone) }));
}

async function findQuotes(db: Reader, person: Person, status: "=" | "!="): Promise<PersonalRecord[]> {
  const rows = await db
    .selectFrom("quotes")
    .selectAll()
    .where("id", "in", anyOf(await quoteIdsOf(db, person)))
    .where("status", status, "accepted")
    .orderBy("id")
    .execute();
  return Promise.all(rows.map((row) => recordOf(db, row)));
}

/** The token is left out, because it gives access to the quote's page. */
async function recordOf(db: Reader, row: Selectable<Tables["quotes"]>): Promise<PersonalRecord> {
  const { id, number, note, privateNotes, ipAddress, userAgent, neededBy, createdAt } = row;
  const { request, sent = [], draft } = (await findQuote(db, { id }, createdAt)) ?? {};
  const customers = [row, draft?.formerCustomer ?? row, ...sent.map(({ sending }) => sending.customer)];
  const files = (await listAttachments(db, { id }))
    .map((file) => `${file.name} (${sizeText(file)})`)
    .join("\n");
  const revisions: PersonalRecord["fields"] = [];
  if (request) revisions.push([t("admin:personalData.quote.request"), describe(request, row)]);
  for (const offer of sent)
    revisions.push([t("admin:personalData.quote.sent", { revision: offer.revision }), describe(offer, row)]);
  if (draft) revisions.push([t("admin:personalData.quote.draft"), describe(draft, row)]);
  return {
    id,
    contacts: customers.flatMap(({ email, phone }) => [email, phone]),
    fields: [
      ...labelled({ date: formatDateTime(createdAt), number }),
      ...customerFields(row),
      ...labelled({ neededBy: neededBy && formatDate(startOf(neededBy)), note, privateNotes, files }),
      ...revisions,
      ...labelled({ wording: row.consentText, ipAddress, userAgent }),
    ],
  };
}

function customerFields(customer: Customer): PersonalRecord["fields"] {
  const { name, company, email, phone, city, address, taxOffice, taxNumber } = customer;
  return labelled({ name, company, email, phone, city, address, taxOffice, taxNumber });
}

/** Includes the customer's details as sent only where they differ from the current ones. */
function describe(
  { lines, discount, remarks, leadTime, paymentTerms, sending, replies, formerCustomer }: Revision,
  now: Customer,
): string {
  const present = new Map(customerFields(now));
  const earlier = sending?.customer ?? formerCustomer;
  const former = earlier ? customerFields(earlier) : [];
  const totals = totalsOf(lines, discount);
  const fields = [
    ...labelled(
      totals.vat.length === 0
        ? {}
        : {
            subtotal: formatLira(totals.subtotalKurus),
            discount: totals.discountKurus > 0 ? formatLira(totals.discountKurus) : null,
            vat: totals.vat.map(({ percent, vatKurus }) => `%${percent} ${formatLira(vatKurus)}`).join(" · "),
            total: formatLira(totals.totalKurus),
          },
    ),
    ...labelled({ sentAt: sending && formatDateTime(sending.at) }),
    ...former.filter(([label, value]) => present.get(label) !== value),
    ...labelled(sending ? { leadTime, paymentTerms, remarks } : { remarks }),
    ...replies.flatMap(({ answer, at, note }) =>
      labelled({
        answer: `${t(`admin:personalData.quote.answers.${answer}`)}, ${formatDateTime(at)}`,
        answerNote: note,
      }),
    ),
  ];
  return [
    ...lines.map((line, index) => describeLine(line, totals.lineKurus[index] ?? null)),
    ...fields.map(([label, value]) => `${label}: ${value}`),
  ].join("\n");
}

function describeLine(line: QuoteLine, netKurus: number | null): string {
  const { quantity, name, variant, finish, unitKurus, discountSteps, vatPercent, note } = line;
  const price =
    unitKurus === null || netKurus === null
      ? []
      : [
          formatLira(unitKurus),
          discountSteps.length > 0 &&
            t("admin:personalData.quote.lineDiscount", { percent: formatSteps(discountSteps) }),
          t("admin:personalData.quote.lineNet", { amount: formatLira(netKurus), percent: vatPercent }),
        ];
  return [`${formatNumber(quantity)} × ${name}`, variant, finish, ...price, note].filter(Boolean).join(" · ");
}

export const quotes: Store = {
  title: () => t("admin:personalData.stores.quotes"),
  find: (db, person) => findQuotes(db, person, "!="),
  erase: ({ tx }, ids) => tx.deleteFrom("quotes").where("id", "in", anyOf(ids)).execute(),
};

export const acceptedQuotes: Store = {
  title: () => t("admin:personalData.stores.acceptedQuotes"),
  find: (db, person) => findQuotes(db, person, "="),
  keptBecause: () => t("admin:personalData.kept.acceptedQuotes"),
};

export const reviews: Store = {
  title: () => t("admin:personalData.stores.reviews"),
  async find(db, person) {
    const rows = await db
      .selectFrom("reviews")
      .selectAll("reviews")
      .select(productName().as("product"))
      .where("quoteId", "in", anyOf(await quoteIdsOf(db, person)))
      .orderBy("reviews.id")
      .execute();
    return rows.map(({ id, product, stars, text, name, status, consentText, createdAt }) => ({
      id,
      fields: labelled({
        date: formatDateTime(createdAt),
        product,
        stars: String(stars),
        review: text,
        publicName: name,
        status: t(`admin:reviews.tabs.${status}`),
        wording: consentText,
      }),
    }));
  },
  erase: ({ tx }, ids) => tx.deleteFrom("reviews").where("id", "in", anyOf(ids)).execute(),
};
