import { isExportHeader, type RowProblem } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import { bodyOf, type Remark, type Role, type Table } from "~/features/import/spreadsheet/table";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { currencyCell, isLira, mentionsLira, speaksOfForeignPrices } from "./currency";
import { statesVat } from "./vat";
import { judgeVatColumn, readVatCell } from "./vat-column.server";

const QUOTED_LENGTH = 120;
const SHORT_NOTE_LENGTH = 80;
const CURRENCY_TITLE =
  /^(\w+ )?(para ?birimi?|para ?cinsi|doviz( ?(cinsi|turu|birimi|tipi|kodu))?|pb|p b|dvz|currency( code)?)$/;
const NAME_TITLE = /seri|model|marka|koleksiyon|grub?|tip|tur|renk|etiket|palet|ambalaj/;
const RATE_TITLE = /^(doviz )?kuru?$/;
// Titles of cost and supplier columns, whose currency does not affect the imported price.
const OTHER_PRICE = /alis|maliyet|tedarik|cost/;

/** What a file says, outside a price's own cell, about what that price means. */
export interface PriceMeaning {
  of(row: number): { vatIncluded: boolean | undefined; problems: RowProblem[] };
  /** For a row that gives a cost, which may have a currency column of its own. */
  costProblems(row: number): RowProblem[];
  /** The reason to ask whether prices include KDV, for rows that do not say. */
  vatQuestion: string | null;
}

/** One that buyers see, and that a sheet may give with KDV. A cost is neither. */
export function isPrice(role: Role | null | undefined): boolean {
  return (
    role === "priceKurus" ||
    role === "discountPriceKurus" ||
    role === "quantityBreaks" ||
    role === "variantPrice"
  );
}

/**
 * `unread` are the positions of the columns that are not imported. Throws a `Refusal` for a note about another
 * currency.
 */
export function readPriceMeaning(table: Table, unread: number[], remarks: Remark[]): PriceMeaning {
  const { titles, columns, hidden } = table.header;
  const body = bodyOf(table);
  const isEmpty = (position: number): boolean => !body.some(({ cells }) => cells[position]);
  const headerPlace = t("sheet:places.row", { row: table.header.index + 1 });
  const all = [
    ...remarks,
    // A note in the header row looks like the title of an empty column.
    ...unread
      .filter(isEmpty)
      .map((position): Remark => ({ text: titles[position] ?? "", place: headerPlace })),
  ];
  const foreign = all.find(({ text, isLoose }) => speaksOfForeignPrices(text, isLoose));
  if (foreign)
    throw new Refusal(t("sheet:file.foreignCurrency", { place: foreign.place, text: quote(foreign.text) }));

  const judged = unread.filter((at) => !isEmpty(at) && !OTHER_PRICE.test(titleKey(titles[at] ?? "")));
  const currencyColumns = new Set(judged.filter((position) => holdsCurrencies(table, position)));
  const costCurrencies = unread.filter(
    (at) =>
      columns.includes("costKurus") && !isEmpty(at) && !judged.includes(at) && holdsCurrencies(table, at),
  );
  const pricePositions = columns.flatMap((role, position) => (isPrice(role) ? [position] : []));
  const vatAt = columns.indexOf("vatIncluded");
  // Owners keep their notes under Açıklama too.
  const descriptionAt = isExportHeader(titles) ? -1 : columns.indexOf("description");
  const noteColumns = [...judged, descriptionAt];
  const holdsNames = titles.map((title) => NAME_TITLE.test(titleKey(title)));
  // An exchange rate other than 1 is all that some programs say of a row's currency.
  const isLiraStated =
    currencyColumns.size > 0 || pricePositions.some((at) => mentionsLira(titles[at] ?? ""));
  const rateAt = isLiraStated ? -1 : judged.find((at) => RATE_TITLE.test(titleKey(titles[at] ?? "")));

  function problemsOf(row: number, cells: string[]): RowProblem[] {
    const at = noteColumns.find((position) => {
      const cell = cells[position] ?? "";
      if (currencyColumns.has(position)) return !isLira(cell);
      if (position === rateAt && /^[\d.,]+$/.test(cell)) return !/^[01]([.,]0*)?$/.test(cell);
      if (cell.length > SHORT_NOTE_LENGTH || !/[\p{L}\p{Sc}]/u.test(cell)) return false;
      const currency = currencyCell(cell);
      if (currency === "sure" || (currency === "name" && !holdsNames[position])) return true;
      return judged.includes(position) && speaksOfForeignPrices(cell, true);
    });
    const problem = (key: "foreignColumn" | "notVatFlag", position: number): RowProblem[] => {
      const title = titles[position] || t("sheet:untitled", { number: position + 1 });
      const message = t(`sheet:cell.${key}`, { title, text: quote(cells[position] ?? "") });
      return [{ row, column: "priceKurus", message }];
    };
    if (at !== undefined) return problem("foreignColumn", at);
    const flag = cells[vatAt];
    return flag && readVatCell(flag, titles[vatAt] ?? "") === undefined ? problem("notVatFlag", vatAt) : [];
  }

  function vatOf(row: number, cells: string[]): boolean | undefined {
    const labels = pricePositions.map((position) => {
      const cell = table.typed[row - 1]?.[position];
      return cell?.type === "number" ? cell.style.label : "";
    });
    const label = labels.find(Boolean);
    const flag = cells[vatAt];
    return (
      (flag ? readVatCell(flag, titles[vatAt] ?? "") : undefined) ?? (label ? statesVat(label) : undefined)
    );
  }

  function findVatQuestion(): string | null {
    const said = [
      ...pricePositions.map((position) => titles[position] ?? ""),
      ...all.map(({ text }) => text),
    ].find(statesVat);
    if (said) return t("sheet:vat.said", { text: quote(said) });
    if (vatAt >= 0) return t("sheet:vat.blankFlags", { title: titles[vatAt] ?? "" });
    const column = judged.find((position) => judgeVatColumn(table, position));
    if (column !== undefined)
      return t(hidden[column] ? "sheet:vat.hiddenColumn" : "sheet:vat.unclearColumn", {
        title: titles[column] || t("sheet:untitled", { number: column + 1 }),
      });
    const note = body
      .flatMap(({ cells }) => noteColumns.flatMap((position) => cells[position] || []))
      .find((cell) => /k\W*d\W*v|verg|vat|tax/i.test(cell) && statesVat(cell));
    return note ? t("sheet:vat.said", { text: quote(note) }) : null;
  }

  return {
    of(row) {
      const cells = table.rows[row - 1] ?? [];
      return { vatIncluded: vatOf(row, cells), problems: problemsOf(row, cells) };
    },
    costProblems(row) {
      const cells = table.rows[row - 1] ?? [];
      return costCurrencies
        .filter((at) => !isLira(cells[at] ?? ""))
        .map((at) => ({
          row,
          column: "costKurus",
          message: t("sheet:cell.foreignColumn", { title: titles[at] ?? "", text: quote(cells[at] ?? "") }),
        }));
    },
    vatQuestion: findVatQuestion(),
  };
}

/** In a currency column, any value other than lira counts as foreign, including unknown names and numbers. */
function holdsCurrencies(table: Table, position: number): boolean {
  if (CURRENCY_TITLE.test(titleKey(table.header.titles[position] ?? ""))) return true;
  const counts = new Map<string, number>();
  for (const { cells } of bodyOf(table)) {
    const cell = cells[position];
    if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  let balance = 0;
  for (const [cell, count] of counts) balance += currencyCell(cell) ? count : -count;
  return balance > 0;
}

function quote(text: string): string {
  return excerpt(text, QUOTED_LENGTH);
}
