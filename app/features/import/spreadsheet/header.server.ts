import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { COLUMNS, columnTitle } from "./columns";
import { currenciesIn, mentionsForeignCurrency } from "./meaning/currency";
import { statesVat, vatWords } from "./meaning/vat";
import { specificationIn } from "./structure/specification-proposal.server";
import { LEVEL_ROLES, namesRow, type Header, type Role } from "./table";

export const ROWS_TO_SEARCH = 50;

// Folded words that qualify a title without changing which column it is.
const QUALIFIERS =
  /\b(tl|try|cm|kg|net|brut|arti (\d+ )?kdv|\d+ kdv (haric|dahil)|kdv (\d+ )?(haric|dahil|li|siz)|kdvli|kdvsiz|is gunu|gun)\b/g;
const FOREIGN_UNITS =
  /\b(eur|euro|avro|usd|dolar|gbp|sterlin|chf|bin|kurus|mm|m|metre|inc|g|gr|gram|hafta|ay)\b/g;

/** The row that names the most columns, one of them the code or the name. Titles may stand above it. */
export function findHeader(rows: string[][]): Header | null {
  const known = knownTitles();
  const candidates = rows.slice(0, ROWS_TO_SEARCH).map((cells, index) => ({
    index,
    titles: cells,
    columns: cells.map((title) => columnOf(title, known)),
    hidden: [],
  }));
  return bestHeader(candidates.filter(({ columns }) => columns.some(namesRow)));
}

export function bestHeader<Found extends Header>(candidates: Found[]): Found | null {
  const named = (header: Header): number => header.columns.filter(Boolean).length;
  return candidates.reduce<Found | null>(
    (best, next) => (best && named(best) >= named(next) ? best : next),
    null,
  );
}

/** For mapping by hand, where no title is known: the first of the fullest rows. */
export function likelyHeader(rows: string[][]): Header {
  const widths = rows.slice(0, ROWS_TO_SEARCH).map((cells) => cells.filter(Boolean).length);
  const index = Math.max(
    0,
    widths.findIndex((width) => width > Math.max(...widths) * 0.6),
  );
  const titles = rows[index] ?? [];
  return { index, titles, columns: columnsOf(titles), hidden: [] };
}

export function columnsOf(titles: string[]): (Role | null)[] {
  const known = knownTitles();
  return titles.map((title) => columnOf(title, known));
}

/** True for `Fiyat (CHF)` or `Fiyat (bin TL)`. */
export function hasUnknownMoney(title: string): boolean {
  return currenciesIn(title).includes("other") || /\b(bin|kurus)\b/.test(titleKey(title));
}

/** True for `Genişlik (mm)`, whose numbers would be misread as centimetres. */
export function hasForeignUnit(title: string): boolean {
  return mentionsForeignCurrency(title) || titleKey(title).search(FOREIGN_UNITS) >= 0;
}

export function titleKey(title: string): string {
  return foldedWords(title).join(" ");
}

function columnOf(title: string, known: Map<string, Role>): Role | null {
  if (specificationIn(title)) return "specifications";
  const column = known.get(coreOf(title)) ?? null;
  // A cost is net. Any other is the supplier's own business, and no reason to refuse the list.
  if (column === "costKurus" && (hasUnknownMoney(title) || statesVat(title) || /brüt/i.test(title)))
    return null;
  // "Min. Sipariş (TL)" is a sum of money, not a quantity.
  return column === "minQuantity" && /₺|\b(tl|try)\b/i.test(title) ? null : column;
}

function knownTitles(): Map<string, Role> {
  return new Map(
    [...COLUMNS, ...LEVEL_ROLES].flatMap((column) => {
      if (column === "specifications") return [];
      const titles = [columnTitle(column), ...t(`sheet:otherTitles.${column}`).split(",")];
      return titles.map((title) => [coreOf(title), column] as const).filter(([core]) => core !== "");
    }),
  );
}

function coreOf(title: string): string {
  return vatWords(title).replace(QUALIFIERS, "").replace(FOREIGN_UNITS, "").replaceAll(" ", "");
}
