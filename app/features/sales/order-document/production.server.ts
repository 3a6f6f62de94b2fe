import type { Reader } from "@database/connection";
import { given, joined, type Detail, type QuoteDocument } from "~/features/sales/quote-document/document";
import { buildQuoteDocument } from "~/features/sales/quote-document/document.server";
import { sumOf } from "~/features/sales/quotes/quantities";
import { amendingRevision, orderedRevision, type Quote, type QuoteLine } from "~/features/sales/quotes/quote";
import { quantityText } from "~/features/sales/quotes/units";
import { groupsOf } from "~/lib/collections";
import { formatLongDate, startOf } from "~/lib/dates";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";

export interface ProductionItem {
  picture: Picture | null;
  name: string;
  quantity: string;
  /** Its code, variant, finishes and dimensions, a line each. */
  facts: string[];
  description: string;
  /** One for each of the order's lines that has an area or a note. */
  places: { area: string; quantity: string; note: string }[];
}

/** For the workshop. It is built field by field, and has no place for a price. */
export interface ProductionSheet extends Pick<
  QuoteDocument,
  "title" | "number" | "fileName" | "marks" | "brand" | "logo"
> {
  details: Detail[];
  notice: string;
  items: ProductionItem[];
}

export async function buildProductionSheet(
  db: Reader,
  quote: Quote,
  now: number,
): Promise<ProductionSheet | null> {
  const { order } = quote;
  const offer = orderedRevision(quote);
  if (!order || order.cancellation || !offer) return null;
  const { number, marks, brand, logo, customer } = await buildQuoteDocument(db, quote, offer, now);
  const lines = offer.lines.filter((line) => !line.isLeftOut);
  const pictures = await findPictures(
    db,
    lines.map(({ photoId }) => photoId),
  );
  const hasAreas = lines.some(({ area }) => area);
  const kinds = groupsOf(lines, ({ code, name, variant, finish, dimensions, description, unit, photoId }) =>
    JSON.stringify([code, name, variant, finish, dimensions, description, unit, photoId]),
  );
  const title = t("paper:production.title");
  const isAmending = order.amendment !== null && order.amendment !== "withdrawn" && amendingRevision(quote);
  return {
    title,
    number,
    fileName: `${slugify(`${title} ${number}`)}.pdf`,
    marks,
    brand,
    logo,
    details: given([
      { label: t("paper:customer"), value: joined([customer.name, offer.sending.customer.city]) },
      { label: t("paper:order.acceptedOn"), value: formatLongDate(order.acceptedAt) },
      order.expectedOn
        ? { label: t("paper:order.expectedOn"), value: formatLongDate(startOf(order.expectedOn)) }
        : { label: t("specs.leadTimeDays"), value: offer.leadTime },
    ]),
    notice: isAmending ? t("paper:production.amending") : "",
    items: kinds.map((kind) => {
      const [{ name, code, variant, finish, dimensions, description, unit, photoId }] = kind;
      const isSplit = hasAreas || kind.some(({ note }) => note);
      return {
        picture: pictures.get(photoId) ?? null,
        name,
        quantity: quantityText(sumOf(kind), unit),
        facts: [code, variant, finish, dimensions].filter(Boolean),
        description,
        places: isSplit ? kind.map((line) => placeOf(line, hasAreas)) : [],
      };
    }),
  };
}

function placeOf(line: QuoteLine, hasAreas: boolean): ProductionItem["places"][number] {
  const { area, multiplier, quantity, unit, note } = line;
  const reckoning = multiplier > 1 && `${formatNumber(multiplier)} × ${formatNumber(quantity)} =`;
  return {
    area: hasAreas ? area || t("paper:areas.rest") : "",
    quantity: joined([reckoning, quantityText(sumOf([line]), unit)], " "),
    note,
  };
}
