import { isExportHeader, type RowProblem } from "~/features/import/spreadsheet/columns";
import { titleKey } from "~/features/import/spreadsheet/header.server";
import { bodyOf, type Remark, type Table, isPrice } from "~/features/import/spreadsheet/table";
import type { Currency } from "~/lib/currency";
import { t } from "~/locales/translate";
import { quote } from "./remarks.server";
import { readCurrencies } from "./row-currency.server";
import { includedPercents, statesVat } from "./vat";
import { judgeVatColumn, readVatCell } from "./vat-column.server";

// Titles of cost and supplier columns, whose currency does not affect the imported price.
const OTHER_PRICE = /alis|maliyet|tedarik|cost/;

/** What a file says, outside a price's own cell, about what that price means. */
export interface PriceMeaning {
  of(row: number): {
    vatIncluded: boolean | undefined;
    currency: Currency | undefined;
    problems: RowProblem[];
  };
  /** For a row that gives a cost, which may have a currency of its own. */
  ofCost(row: number): { currency: Currency | undefined; problems: RowProblem[] };
  /** The KDV rates that a title or a note says the prices include. */
  grossPercents: number[];
  notes: string[];
  /** The reason to ask whether prices include KDV, for rows that do not say. */
  vatQuestion: string | null;
}

/**
 * `unread` are the positions of the columns that are not imported. Throws a `Refusal` for a note that leaves
 * the currency in doubt.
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
  const filled = unread.filter((at) => !isEmpty(at));
  const judged = filled.filter((at) => !OTHER_PRICE.test(titleKey(titles[at] ?? "")));
  const pricePositions = columns.flatMap((role, position) => (isPrice(role) ? [position] : []));
  const vatAt = columns.indexOf("vatIncluded");
  // Owners keep their notes under Açıklama too.
  const descriptionAt = isExportHeader(titles) ? -1 : columns.indexOf("description");
  const noteColumns = [...judged, descriptionAt];
  const ofCosts = filled.filter((at) => !judged.includes(at));
  const currencies = readCurrencies(
    table,
    { prices: pricePositions, judged, ofCosts, notes: noteColumns },
    all,
  );

  const ofWholeList = [
    ...pricePositions.map((position) => titles[position] ?? ""),
    ...all.flatMap(({ text, isAmongRows, isLoose }) => (isAmongRows || isLoose ? [] : text)),
  ];

  function vatProblem(cells: string[]): string | undefined {
    const flag = cells[vatAt];
    if (!flag || readVatCell(flag, titles[vatAt] ?? "") !== undefined) return undefined;
    return t("sheet:cell.notVatFlag", {
      title: titles[vatAt] || t("sheet:untitled", { number: vatAt + 1 }),
      text: quote(flag),
    });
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
    const isGross = ofWholeList.some(statesVat);
    const partial = all.find(({ text, isAmongRows }) => isAmongRows && statesVat(text) === !isGross);
    if (partial) return t("sheet:vat.partly", { place: partial.place, text: quote(partial.text) });
    const said = [...ofWholeList, ...all.map(({ text }) => text)].find(statesVat);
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
      const { currency, problem: message = vatProblem(cells) } = currencies.ofPrices(row);
      return {
        vatIncluded: vatOf(row, cells),
        currency,
        problems: message ? [{ row, column: "priceKurus", message }] : [],
      };
    },
    ofCost(row) {
      const { currency, problem: message } = currencies.ofCost(row);
      return { currency, problems: message ? [{ row, column: "costKurus", message }] : [] };
    },
    grossPercents: ofWholeList.flatMap(includedPercents),
    notes: currencies.notes,
    vatQuestion: findVatQuestion(),
  };
}
