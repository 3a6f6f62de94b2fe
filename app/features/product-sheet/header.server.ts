import { foldedWords } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { COLUMNS, columnTitle, type Column } from "./columns";
import type { TypedCell } from "./xlsx/number-style";

export const ROWS_TO_SEARCH = 50;

// Folded words that qualify a title without changing which column it is.
const QUALIFIERS =
  /\b(tl|try|cm|kg|net|\d+ kdv (haric|dahil)|kdv (\d+ )?(haric|dahil|li|siz)|kdvli|kdvsiz|is gunu|gun)\b/g;
const FOREIGN_UNITS = /\b(eur|euro|avro|usd|dolar|gbp|sterlin|mm|m|metre|inc|g|gr|gram|hafta|ay)\b/g;

export interface Header {
  /** Position among the rows, from zero. */
  index: number;
  titles: string[];
  /** By position; null where a title is blank or unknown. */
  columns: (Column | null)[];
}

export interface Grid {
  /** Each cell as text, at its place in the spreadsheet. */
  rows: string[][];
  /** At the same places, a workbook's cells that are not text. */
  typed: ((TypedCell | undefined)[] | undefined)[];
}

export interface Table extends Grid {
  header: Header;
}

/** The row that names the most columns, one of them the code or the name. Titles may stand above it. */
export function findHeader(rows: string[][]): Header | null {
  const known = knownTitles();
  const candidates = rows.slice(0, ROWS_TO_SEARCH).map((cells, index) => ({
    index,
    titles: cells,
    columns: cells.map((title) => columnOf(title, known)),
  }));
  return bestHeader(candidates.filter(({ columns }) => columns.includes("code") || columns.includes("name")));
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
  const known = knownTitles();
  return { index, titles, columns: titles.map((title) => columnOf(title, known)) };
}

export function headerOf(header: Header, chosen: (Column | null)[] | undefined): Header {
  return chosen ? { ...header, columns: header.titles.map((_, index) => chosen[index] ?? null) } : header;
}

export function headerProblem({ index, titles, columns }: Header): string | null {
  if (!columns.includes("code") && !columns.includes("name")) return t("sheet:file.noHeader");
  for (const [position, column] of columns.entries()) {
    if (!column) continue;
    const title = titles[position] ?? "";
    const first = columns.indexOf(column);
    const message =
      first < position
        ? t("sheet:header.twice", { first: titles[first] ?? "", second: title, column: columnTitle(column) })
        : hasForeignUnit(title) && t("sheet:header.foreignUnit", { title });
    if (message) return t("sheet:rowProblem", { row: index + 1, message });
  }
  return null;
}

/** True for `Fiyat (EUR)` or `Genişlik (mm)`, whose numbers would be misread as lira or centimetres. */
export function hasForeignUnit(title: string): boolean {
  return /[€$£]/.test(title) || titleKey(title).search(FOREIGN_UNITS) >= 0;
}

export function titleKey(title: string): string {
  return foldedWords(title).join(" ");
}

function columnOf(title: string, known: Map<string, Column>): Column | null {
  const column = known.get(coreOf(title)) ?? null;
  // "Min. Sipariş (TL)" is a sum of money, not a quantity.
  return column === "minQuantity" && /₺|\b(tl|try)\b/i.test(title) ? null : column;
}

function knownTitles(): Map<string, Column> {
  return new Map(
    COLUMNS.flatMap((column) => {
      const titles = [columnTitle(column), ...t(`sheet:otherTitles.${column}`).split(",")];
      return titles.map((title) => [coreOf(title), column] as const).filter(([core]) => core !== "");
    }),
  );
}

function coreOf(title: string): string {
  return titleKey(title).replace(QUALIFIERS, "").replace(FOREIGN_UNITS, "").replaceAll(" ", "");
}
