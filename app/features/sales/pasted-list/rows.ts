import type { Role } from "~/features/sales/quotes/options";
import { LANGUAGES } from "~/lib/language";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { amountIn, unitOf } from "./amounts";
import { BLANK_WISH, joined, ROOM, skip, type Entry, type Heading, type Wish } from "./entry";
import { headerFinder, isAmountColumn, type Column, type Header } from "./header";
import { headingOf } from "./headings";
import { assertWithin } from "./limits";
import type { lineReader } from "./lines";
import { valueOf } from "./numerals";
import type { Amount } from "./reading";
import { wishOf } from "./wish";
import { plainOf } from "./words";

const TOTAL =
  /^(?:(?:ara|genel) ?)?toplam\b|\btoplami?:?$|^(?:kdv|vat|iskonto|indirim|discount|(?:sub|grand |area )?total|yekun)\b/;
const NUMBER = /^\d[\d.,]*$/;
const SHOWN: Column[] = ["code", "name", "variant", "finish", "dimensions", "note"];
const OPTIONS = ["optional", "alternative"] as const;

/** Reads row after row of one table, under its row of titles or without one. */
export function rowReader(
  readLine: ReturnType<typeof lineReader>,
): (cells: string[], isBold?: boolean) => Generator<Entry, void, void> {
  const findHeader = headerFinder();
  let header: Header | null = null;
  let rowNumber = 0;

  return function* (cells, isBold = false): Generator<Entry, void, void> {
    const filled = cells.filter(Boolean);
    const text = cleanLine(filled.join(" · "));
    assertWithin("row", Math.max(text.length, cells.length));
    const titles = findHeader(cells);
    if (titles && (!header || filled.length > 1)) {
      header = titles;
      return yield skip(text, "title");
    }
    const cellOf = (column: Column): string =>
      joined(...cells.filter((_, at) => header?.columns[at] === column));
    if (isSum(header, cells, cellOf)) return yield skip(text, "total");

    const isLone = filled.length === 1;
    if (header && (!isLone || cellOf("area") !== "" || header.isOurs))
      yield* titledRow(header, cellOf, text, isBold);
    else if (isLone) {
      // Beside the items' columns, it can only be a heading.
      const isAside = header !== null && cellOf("name") + cellOf("code") === "" && !text.includes(":");
      yield* readLine(text, isBold || isAside);
    } else {
      const isNumbered =
        filled[0] === String(rowNumber + 1) && filled.slice(1).some((cell) => amountIn(cell, "").quantity);
      if (isNumbered) rowNumber++;
      yield* untitledRow(filled.slice(isNumbered ? 1 : 0).map(cleanLine), text, readLine);
    }
  };
}

/** An item's own remarks may speak of KDV or a discount, so only what stands up to its name can make it a sum. */
function isSum(header: Header | null, cells: string[], cellOf: (column: Column) => string): boolean {
  const saysTotal = (cell: string): boolean => cell.length < 100 && TOTAL.test(plainOf(cell));
  if (!header || cellOf("quantity") + cellOf("total") === "" || cellOf("name") + cellOf("code") === "")
    return cells.some((cell) => saysTotal(cell) && cell !== cellOf("note"));
  if (header.isOurs) return false;
  if (cells.some((cell) => /^(ara |genel )?toplam:?$/.test(plainOf(cell)))) return true;
  if (cellOf("code")) return saysTotal(cellOf("code"));
  return cells.slice(0, header.columns.indexOf("name") + 1).some(saysTotal);
}

function* titledRow(
  { columns, unit, isOurs }: Header,
  cellOf: (column: Column) => string,
  text: string,
  isBold: boolean,
): Generator<Entry, void, void> {
  const line = (column: Column): string => cleanLine(cellOf(column));
  const [area, code, name] = [line("area"), line("code"), line("name")];
  const hasAreas = columns.includes("area");
  const hasAmounts = columns.some(isAmountColumn);
  const isCounted = line("quantity") + line("total") !== "";
  // Our own schedule's headings and sums stand in the items' columns.
  const isItem = isOurs
    ? (isCounted && code + name !== "") || (code !== "" && name !== "")
    : code + name !== "" || (isCounted && line("finish") + line("description") + line("note") !== "");
  if (!isItem && !(area && (line("multiplier") || text === area))) {
    const heading = isOurs && !hasAreas && headingOf(text, false);
    return yield heading || skip(text, "title");
  }
  if (!isOurs && isItem && !isCounted && hasAmounts && !area) {
    const heading = headingOf(name, isBold);
    if (heading) return yield heading;
  }
  // Other people's sheets name an area only in its first row.
  const countsRooms = !hasAreas && !isOurs && columns.includes("multiplier");
  if (area || (isOurs && hasAreas)) yield areaOf(area, line("multiplier"), isOurs);
  else if (countsRooms && line("multiplier")) yield areaOf(ROOM, line("multiplier"), false);
  if (!isItem) return;

  assertWithin("item", code.length + name.length);
  const amountUnder = (column: Column): Amount => amountIn(line(column), line("unit") || unit);
  const total = isOurs ? null : amountUnder("total").quantity;
  const said = hasAmounts
    ? { name, ...amountUnder(line("quantity") ? "quantity" : "total"), ...(total && { total }) }
    : wishOf(name);
  const rooms = amountIn(line("multiplier"), "").quantity;
  yield {
    ...BLANK_WISH,
    ...said,
    // The rest of a schedule's row is prices and sums, which are not read.
    text: isOurs ? SHOWN.map(line).filter(Boolean).join(" · ") : text,
    code,
    details: joined(line("variant"), line("finish")),
    dimensions: line("dimensions"),
    description: isOurs ? cellOf("description") : "",
    note: joined(isOurs ? "" : line("description"), line("note")),
    role: roleOf(line("role")),
    isExact: isOurs,
    mayBeTotal: countsRooms && said.quantity !== null && said.quantity % (rooms ?? 1) === 0,
  };
}

function areaOf(text: string, multiplier: string, isOurs: boolean): Heading {
  const written = multiplier || isOurs ? null : headingOf(text, true);
  const times = multiplier ? (amountIn(multiplier, "").quantity ?? NaN) : null;
  return written?.multiplier ? written : { type: "heading", text, name: text, multiplier: times };
}

function roleOf(text: string): Role {
  const names = (role: (typeof OPTIONS)[number]): string[] =>
    LANGUAGES.map((language) => foldText(inLanguage(language, () => t(`sheet:pastedList.roles.${role}`))));
  return OPTIONS.find((role) => names(role).includes(foldText(text))) ?? "required";
}

function* untitledRow(
  cells: string[],
  text: string,
  readLine: ReturnType<typeof lineReader>,
): Generator<Entry, void, void> {
  const isAmount = (cell: string): boolean =>
    cell.length < 30 && (NUMBER.test(cell) || amountIn(cell, "").quantity !== null);
  const unit = cells.find((cell) => unitOf(plainOf(cell))) ?? "";
  const amounts = cells.filter(isAmount);
  if (amounts.length === 0) return yield* readLine(cells.join(", "));

  const words = cells.filter((cell) => !isAmount(cell) && cell !== unit);
  const heading = words.length > 1 && words[0] ? headingOf(words[0], false) : null;
  if (heading) yield heading;
  const lone = words.length === 1 && amounts.length === 1 && headingOf(`${words[0]} (${amounts[0]})`, false);
  if (lone) return yield lone;
  // Without words, the first number is a code.
  const code = words.length === 0 ? (amounts.shift() ?? "") : "";
  const quantity =
    unit && amounts.length === 1 ? amounts[0] : quantityAmong(amounts, cells[cells.indexOf(unit) - 1]);
  const name = joined(...words.slice(heading ? 1 : 0));
  assertWithin("item", name.length);
  const wish: Wish = { ...BLANK_WISH, ...amountIn(quantity ?? "?", unit), text, code, name };
  yield wish;
}

/** The number before the unit, the first of quantity, price and sum, or the only one that is no price. */
function quantityAmong(amounts: string[], beforeUnit: string | undefined): string | undefined {
  if (beforeUnit && amounts.includes(beforeUnit)) return beforeUnit;
  const [count = NaN, price = NaN, sum = NaN] = amounts.slice(-3).map(valueOf);
  if (count < price && Math.abs(count * price - sum) < 1) return amounts.at(-3);
  const whole = amounts.filter((cell) => !/[.,]\d\d$/.test(cell));
  return whole.length === 1 ? whole[0] : undefined;
}
