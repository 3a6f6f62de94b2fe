import { sql, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { findQuote } from "~/features/quotes/queries.server";
import type { Customer, Revision } from "~/features/quotes/quote";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { phoneKey } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { HeldRecord } from "./holding";
import type { Person } from "./person.server";
import { labelled, type Store } from "./store.server";

/** Also those that were sent to this address or number before the seller changed it. */
async function quoteIdsOf(db: Reader, { by, key }: Person): Promise<number[]> {
  const column = by === "email" ? "email" : "phone";
  const frozen = sql<string>`ifnull(parties -> '$.customer', formerCustomer) ->> ${column}`;
  const present = await db.selectFrom("quotes").select("id").where(by, "=", key).execute();
  const former = await db
    .selectFrom("quoteRevisions")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .select(["quotes.id", frozen.as("contact")])
    .where(frozen, "!=", sql.ref<string>(column))
    .execute();
  const theirs = former.filter(({ contact }) => (by === "email" ? contact : phoneKey(contact)) === key);
  return [...present, ...theirs].map(({ id }) => id);
}

async function findQuotes(db: Reader, person: Person, status: "=" | "!="): Promise<HeldRecord[]> {
  const rows = await db
    .selectFrom("quotes")
    .selectAll()
    .where("id", "in", anyOf(await quoteIdsOf(db, person)))
    .where("status", status, "accepted")
    .orderBy("id")
    .execute();
  return Promise.all(rows.map((row) => recordOf(db, row)));
}

/** The token is left out: it is the key to the quote's page. */
async function recordOf(db: Reader, row: Selectable<Tables["quotes"]>): Promise<HeldRecord> {
  const { id, number, note, privateNotes, ipAddress, userAgent, neededBy, createdAt } = row;
  const { request, sent = [], draft } = (await findQuote(db, { id }, createdAt)) ?? {};
  const customers = [row, draft?.formerCustomer ?? row, ...sent.map(({ sending }) => sending.customer)];
  const revisions: HeldRecord["fields"] = [];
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
      ...labelled({ neededBy: neededBy && formatDate(startOf(neededBy)), note, privateNotes }),
      ...revisions,
      ...labelled({ wording: row.consentText, ipAddress, userAgent }),
    ],
  };
}

function customerFields(customer: Customer): HeldRecord["fields"] {
  const { name, company, email, phone, city, address, taxOffice, taxNumber } = customer;
  return labelled({ name, company, email, phone, city, address, taxOffice, taxNumber });
}

/** Of the customer's details as they were sent, only those that have changed since. */
function describe(
  { lines, remarks, leadTime, paymentTerms, sending, replies, formerCustomer }: Revision,
  now: Customer,
): string {
  const present = new Map(customerFields(now));
  const earlier = sending?.customer ?? formerCustomer;
  const former = earlier ? customerFields(earlier) : [];
  const fields = [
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
    ...lines.map(({ quantity, name, finish, unitKurus, note }) =>
      [`${formatNumber(quantity)} × ${name}`, finish, unitKurus === null ? "" : formatLira(unitKurus), note]
        .filter(Boolean)
        .join(" · "),
    ),
    ...fields.map(([label, value]) => `${label}: ${value}`),
  ].join("\n");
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
      .innerJoin("products", "products.id", "productId")
      .selectAll("reviews")
      .select("products.name as product")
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
