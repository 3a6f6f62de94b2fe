import { titleKey } from "~/features/import/spreadsheet/header.server";
import { bodyOf, positionsOf, type Remark, type Table } from "~/features/import/spreadsheet/table";
import { oneOf } from "~/lib/collections";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import {
  currenciesIn,
  currencyCell,
  currencyOfCell,
  currencyOfList,
  mentionsLira,
  speaksOfForeignPrices,
  statesScale,
} from "./currency";
import { quote } from "./remarks.server";

const SHORT_NOTE_LENGTH = 80;
const CURRENCY_TITLE =
  /^(\w+ )?(para ?birimi?|para ?cinsi|doviz( ?(cinsi|turu|birimi|tipi|kodu))?|pb|p b|dvz|currency( code)?)$/;
const NAME_TITLE = /seri|model|marka|koleksiyon|grub?|tip|tur|renk|etiket|palet|ambalaj/;
const RATE_TITLE = /^(doviz )?kuru?$/;

/** By position. */
export interface CurrencyColumns {
  prices: number[];
  /** Filled, not imported, and not about a cost. */
  judged: number[];
  /** Filled, not imported, and about a cost. */
  ofCosts: number[];
  /** Those that may hold a note on the row's price. */
  notes: number[];
}

interface RowCurrency {
  /** Undefined where nothing says. */
  currency: Currency | undefined;
  problem: string | undefined;
}

export interface ListCurrencies {
  ofPrices: (row: number) => RowCurrency;
  ofCost: (row: number) => RowCurrency;
  /** Says which of the file's notes gave the prices their currency. */
  notes: string[];
}

interface Mention {
  currency: Currency | "other";
  at: number;
  text: string;
}

/**
 * A row's cells, their formats, their titles and a currency column must all agree. A note about the whole list counts
 * for the rows where none of those says. Throws a `Refusal` for a note that leaves a price's currency in doubt.
 */
export function readCurrencies(table: Table, columns: CurrencyColumns, remarks: Remark[]): ListCurrencies {
  const { titles, columns: roles } = table.header;
  const ownColumns = [
    ...positionsOf(table.header, "currency"),
    ...columns.judged.filter((at) => holdsCurrencies(table, at)),
  ];
  const costAt = positionsOf(table.header, "costKurus");
  const costColumns = costAt.length > 0 ? columns.ofCosts.filter((at) => holdsCurrencies(table, at)) : [];
  const inTitles = titles.map(currenciesIn);
  const rateAt = columns.judged.find((at) => RATE_TITLE.test(titleKey(titles[at] ?? "")));
  const holdsNames = titles.map((title) => NAME_TITLE.test(titleKey(title)));
  const titleOf = (at: number): string => titles[at] || t("sheet:untitled", { number: at + 1 });
  const cellAt = (row: number, at: number): string => table.rows[row - 1]?.[at] ?? "";

  function stated(row: number, amounts: number[], beside: number[]): RowCurrency {
    const mentions = amounts.flatMap((at): Mention[] => {
      const typed = table.typed[row - 1]?.[at];
      const text = typed?.type === "number" ? typed.style.label : cellAt(row, at);
      if (!typed && !/\d/.test(text)) return [];
      const inCell = /[^\d\s.,]/.test(text) ? currenciesIn(text) : [];
      return [
        ...inCell.map((currency) => ({ currency, at, text })),
        ...(inTitles[at] ?? []).map((currency) => ({ currency, at, text: titleOf(at) })),
      ];
    });
    for (const at of beside) {
      const text = cellAt(row, at);
      const currency =
        text && !SPECIAL_CELLS.keep.test(text) && !SPECIAL_CELLS.clear.test(text) && currencyOfCell(text);
      if (currency) mentions.push({ currency, at, text });
    }
    const unknown = mentions.find(({ currency }) => currency === "other");
    // Reading that cell has reported it already.
    if (unknown)
      return {
        currency: undefined,
        problem: roles[unknown.at] ? undefined : aboutColumn("unknownCurrency", unknown.at, unknown.text),
      };
    const [first] = mentions;
    const second = mentions.find(({ currency }) => currency !== first?.currency);
    const problem =
      first &&
      second &&
      t("sheet:cell.twoCurrencies", {
        first: first.currency,
        second: second.currency,
        firstTitle: titleOf(first.at),
        secondTitle: titleOf(second.at),
      });
    return { currency: problem ? undefined : (oneOf(CURRENCIES, first?.currency) ?? undefined), problem };
  }

  function aboutColumn(key: "unknownCurrency" | "foreignColumn", at: number, text: string): string {
    return t(`sheet:cell.${key}`, { title: titleOf(at), text: quote(text) });
  }

  function doubtIn(row: number, currency: Currency | undefined): string | undefined {
    const at = columns.notes.find((position) => {
      const cell = cellAt(row, position);
      if (ownColumns.includes(position)) return false;
      // An exchange rate other than 1 is all that some programs say of a row's currency.
      if (position === rateAt && /^[\d.,]+$/.test(cell))
        return !currency && ownColumns.length === 0 && !/^[01]([.,]0*)?$/.test(cell);
      if (cell.length > SHORT_NOTE_LENGTH || !/[\p{L}\p{Sc}]/u.test(cell)) return false;
      const kind = currencyCell(cell);
      const isForeign =
        kind === "sure" ||
        (kind === "name" && !holdsNames[position]) ||
        (columns.judged.includes(position) && speaksOfForeignPrices(cell, true));
      return isForeign && !currenciesIn(cell).some((named) => named === currency && named !== "TRY");
    });
    return at === undefined ? undefined : aboutColumn("foreignColumn", at, cellAt(row, at));
  }

  const foreign = remarks.filter(({ text, isLoose }) => speaksOfForeignPrices(text, isLoose));
  const pricedRows = (foreign.length > 0 ? bodyOf(table) : []).filter(({ row, cells }) =>
    columns.prices.some(
      (at) => table.typed[row - 1]?.[at] ?? /^\D{0,4}\d[\d\s.,]*\D{0,8}$/.test(cells[at] ?? ""),
    ),
  );
  const ofList = listCurrency(
    foreign,
    remarks,
    pricedRows.map(({ row }) => stated(row, columns.prices, ownColumns)),
  );
  return {
    ofPrices(row) {
      const { currency = ofList?.currency, problem } = stated(row, columns.prices, ownColumns);
      return { currency, problem: problem ?? doubtIn(row, currency) };
    },
    ofCost: (row) => stated(row, costAt, costColumns),
    notes: ofList ? [ofList.note] : [],
  };
}

function listCurrency(
  foreign: Remark[],
  all: Remark[],
  rows: RowCurrency[],
): { currency: Currency; note: string } | null {
  const refuse = ({ place, text }: Remark): never => {
    throw new Refusal(t("sheet:file.foreignCurrency", { place, text: quote(text) }));
  };
  const sure = foreign.find(
    ({ text, isAmongRows, isLoose }) => !isAmongRows && !isLoose && currencyOfList(text),
  );
  const currency = sure && currencyOfList(sure.text);
  const isOpen = rows.length === 0 || rows.some((row) => !row.currency && !row.problem);
  for (const remark of foreign) {
    const named = currenciesIn(remark.text);
    const agrees = currency && named.length === 1 && named[0] === currency;
    if (statesScale(remark.text) || (isOpen && !agrees)) refuse(remark);
  }
  if (!sure || !currency) return null;
  if (!isOpen) return rows.some((row) => row.currency === currency || row.problem) ? null : refuse(sure);
  if (all.some(({ text }) => mentionsLira(text) && /fiyat/.test(foldText(text)))) refuse(sure);
  return {
    currency,
    note: t("sheet:notes.listCurrency", { currency, place: sure.place, text: quote(sure.text) }),
  };
}

/** Under a title that does not say so, a series called Euro must not pass for a currency. */
function holdsCurrencies(table: Table, position: number): boolean {
  const title = titleKey(table.header.titles[position] ?? "");
  if (CURRENCY_TITLE.test(title)) return true;
  const counts = new Map<string, number>();
  for (const { cells } of bodyOf(table)) {
    const cell = cells[position];
    if (cell) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  let balance = 0;
  for (const [cell, count] of counts) {
    const kind = currencyCell(cell);
    balance += kind && (kind !== "name" || /^$|birim|kur|cins/.test(title)) ? count : -count;
  }
  return balance > 0;
}
