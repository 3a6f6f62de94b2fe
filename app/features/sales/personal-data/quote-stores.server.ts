import { setImmediate as nextTurn } from "node:timers/promises";
import { sql, type RawBuilder, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { productName } from "~/features/catalogue/products/queries.server";
import { sizeText } from "~/features/sales/attachments/attachment";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import { listOpenings } from "~/features/sales/quote-document/openings.server";
import { sectionsOf } from "~/features/sales/quotes/areas";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { deliveryText } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import type { CustomerDetails, QuoteLine, Revision } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { quantityText } from "~/features/sales/quotes/units";
import { groupsOf } from "~/lib/collections";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatterIn, type Money } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { phoneKey } from "~/lib/phone.server";
import { pictureUrl, type Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { expireFiles } from "~/platform/files/sweeper.server";
import { outcomeFields } from "./outcome-fields.server";
import type { Person } from "./person.server";
import type { PersonalRecord } from "./records";
import { columnsOf, labelled, type Store } from "./store.server";

type Pictures = Map<string | null, Picture>;

/** Five stores ask in one search, and `withAliases` gives each search its own objects. */
const idsByAlias = new WeakMap<Person, Promise<number[]>>();

function frozenContact(column: "email" | "phone"): RawBuilder<string> {
  return sql`ifnull(parties -> '$.customer', formerCustomer) ->> ${column}`;
}

/** Includes quotes that were sent to this address or number before the seller changed it. */
export function quoteIdsOf(db: Reader, person: Person): Promise<number[]> {
  const ids = idsByAlias.get(person) ?? readQuoteIds(db, person);
  idsByAlias.set(person, ids);
  return ids;
}

async function readQuoteIds(db: Reader, person: Person): Promise<number[]> {
  const { by, key, onlyName } = person;
  const column = by === "email" ? "email" : "phone";
  const frozen = frozenContact(column);
  const present = await db
    .selectFrom("quotes")
    .select("id")
    .where((row) => row.and(columnsOf(person)))
    .execute();
  if (onlyName !== undefined) return present.map(({ id }) => id);
  await nextTurn();
  const former = await db
    .selectFrom("quoteRevisions")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .select(["quotes.id", frozen.as("contact")])
    .where("contactChanged", "=", sql.lit(1))
    .where(frozen, "!=", sql.ref<string>(column))
    .execute();
  // Parsing a number is slow, and each is in several revisions.
  const theirs = groupsOf(former, ({ contact }) => contact)
    .filter(([{ contact }]) => (by === "email" ? contact : phoneKey(contact)) === key)
    .flat();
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
  const records: PersonalRecord[] = [];
  for (const row of rows) {
    records.push(await recordOf(db, row));
    await nextTurn();
  }
  return records;
}

/** The token is left out, because it gives access to the quote's page. */
async function recordOf(db: Reader, row: Selectable<Tables["quotes"]>): Promise<PersonalRecord> {
  const { id, number, note, privateNotes, ipAddress, userAgent, neededBy, createdAt } = row;
  const { request, sent = [], draft, order } = (await findQuote(db, { id }, createdAt)) ?? {};
  const customers = [row, draft?.formerCustomer ?? row, ...sent.map(({ sending }) => sending.customer)];
  const files = (await listAttachments(db, { id }))
    .map((file) => `${file.name} (${sizeText(file)})`)
    .join("\n");
  const pictures = await findPictures(db, await ownPhotosOf(db, [id]));
  const revisions: PersonalRecord["fields"] = [];
  if (request) revisions.push([t("admin:personalData.quote.request"), describe(request, row, pictures)]);
  for (const offer of sent)
    revisions.push([
      t("admin:personalData.quote.sent", { revision: offer.revision }),
      describe(offer, row, pictures),
    ]);
  if (draft) revisions.push([t("admin:personalData.quote.draft"), describe(draft, row, pictures)]);
  return {
    id,
    contacts: customers.flatMap(({ email, phone }) => [email, phone]),
    fields: [
      ...labelled({ date: formatDateTime(createdAt), number }),
      ...customerFields(row),
      ...labelled({ neededBy: neededBy && formatDate(startOf(neededBy)), note, privateNotes, files }),
      ...revisions,
      ...outcomeFields(row, order, await listOpenings(db, id), row.latestCurrency),
      ...labelled({ wording: row.consentText, ipAddress, userAgent }),
    ],
  };
}

/** Those of free lines, which may show the customer's own place. */
async function ownPhotosOf(db: Reader, quoteIds: number[]): Promise<string[]> {
  const rows = await db
    .selectFrom("quoteLines")
    .innerJoin("quoteRevisions", "quoteRevisions.id", "revisionId")
    .select("photoId")
    .where("quoteId", "in", anyOf(quoteIds))
    .where("code", "=", "")
    .execute();
  return rows.flatMap(({ photoId }) => photoId ?? []);
}

function customerFields(customer: CustomerDetails): PersonalRecord["fields"] {
  const { name, company, email, phone, city, address, taxOffice, taxNumber } = customer;
  return labelled({ name, company, email, phone, city, address, taxOffice, taxNumber });
}

/** Includes the customer's details as sent only where they differ from the current ones. */
function describe(
  {
    lines,
    areas,
    discount,
    remarks,
    leadTime,
    paymentTerms,
    sending,
    replies,
    formerCustomer,
    currency,
    exportTerms,
  }: Revision,
  now: CustomerDetails,
  pictures: Pictures,
): string {
  const money = formatterIn(currency);
  const present = new Map(customerFields(now));
  const earlier = sending?.customer ?? formerCustomer;
  const former = earlier ? customerFields(earlier) : [];
  const totals = totalsOf(lines, discount);
  const fields = [
    ...labelled(
      totals.vat.length === 0
        ? {}
        : {
            subtotal: money(totals.subtotalKurus),
            discount: totals.discountKurus > 0 ? money(totals.discountKurus) : null,
            vat: totals.vat.map(({ percent, vatKurus }) => `%${percent} ${money(vatKurus)}`).join(" · "),
            total: money(totals.totalKurus),
          },
    ),
    ...labelled({
      delivery: exportTerms && deliveryText(exportTerms),
      sentAt: sending && formatDateTime(sending.at),
    }),
    ...former.filter(([label, value]) => present.get(label) !== value),
    ...labelled(sending ? { leadTime, paymentTerms, remarks } : { remarks }),
    ...replies.flatMap(({ answer, at, note, picks = [] }) =>
      labelled({
        answer: `${t(`admin:personalData.quote.answers.${answer}`)}, ${formatDateTime(at)}`,
        answerNote: note,
        picks: picks.map(({ label }) => label).join("; "),
      }),
    ),
  ];
  return [
    ...sectionsOf(lines, areas).flatMap(({ name, multiplier, lines: placed }) => [
      ...(areas.length > 0
        ? [name ? `${name} × ${formatNumber(multiplier)}:` : `${t("paper:areas.rest")}:`]
        : []),
      ...placed.map(({ line, index }) =>
        describeLine(line, totals.lineKurus[index] ?? null, pictures, money),
      ),
    ]),
    ...fields.map(([label, value]) => `${label}: ${value}`),
  ].join("\n");
}

function describeLine(line: QuoteLine, netKurus: number | null, pictures: Pictures, money: Money): string {
  const { quantity, name, variant, finish, unitKurus, discountSteps, vatPercent, note } = line;
  const price =
    unitKurus === null || netKurus === null
      ? []
      : [
          money(unitKurus),
          discountSteps.length > 0 &&
            t("admin:personalData.quote.lineDiscount", { percent: formatSteps(discountSteps) }),
          t("admin:personalData.quote.lineNet", { amount: money(netKurus), percent: vatPercent }),
        ];
  const photo = line.code === "" && pictures.get(line.photoId);
  return [
    `${line.unit === "piece" ? formatNumber(quantity) : quantityText(quantity, line.unit)} × ${name}`,
    variant,
    finish,
    line.dimensions,
    line.description,
    photo && t("admin:personalData.quote.photo", { path: pictureUrl(photo, photo.width) }),
    ...price,
    line.role !== "required" && t(`admin:quotes.details.roles.${line.role}`),
    line.isLeftOut && t("admin:quotes.details.leftOut"),
    note,
  ]
    .filter(Boolean)
    .join(" · ");
}

export const quotes: Store = {
  title: () => t("admin:personalData.stores.quotes"),
  find: (db, person) => findQuotes(db, person, "!="),
  async erase({ tx }, ids) {
    await expireFiles(tx, await ownPhotosOf(tx, ids));
    await tx.deleteFrom("quotes").where("id", "in", anyOf(ids)).execute();
  },
};

export const acceptedQuotes: Store = {
  title: () => t("admin:personalData.stores.acceptedQuotes"),
  find: (db, person) => findQuotes(db, person, "="),
  keptBecause: () => t("admin:personalData.kept.acceptedQuotes"),
};

/** An accepted quote is a commercial record, and the plans and photos that came with its request are not. */
export const requestFiles: Store = {
  title: () => t("admin:personalData.stores.requestFiles"),
  async find(db, person) {
    const rows = await db
      .selectFrom("attachments")
      .innerJoin("quotes", "quotes.id", "quoteId")
      .select(["attachments.id", "attachments.name", "attachments.createdAt", "number"])
      .where("quoteId", "in", anyOf(await quoteIdsOf(db, person)))
      .where("status", "=", "accepted")
      .where("sender", "=", "buyer")
      .orderBy("attachments.id")
      .execute();
    return rows.map(({ id, name, number, createdAt }) => ({
      id,
      fields: labelled({ date: formatDateTime(createdAt), number, files: name }),
    }));
  },
  erase: ({ tx }, ids) => tx.deleteFrom("attachments").where("id", "in", anyOf(ids)).execute(),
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
