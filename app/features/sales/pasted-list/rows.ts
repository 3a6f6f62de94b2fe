import type { Role } from "~/features/sales/quotes/options";
import { LANGUAGES } from "~/lib/language";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { amountIn, unitOf } from "./amounts";
import { BLANK_WISH, joined, skip, type Entry, type Heading, type Wish } from "./entry";
import { headerFinder, type Column, type Header } from "./header";
import { headingOf } from "./headings";
import { assertWithin } from "./limits";
import type { lineReader } from "./lines";
import { valueOf } from "./numerals";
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
    const isCounted = cellOf("quantity") !== "" && (header?.isOurs || cellOf("code") !== "");
    const hasTotal = filled.some(
      (cell) => cell.length < 100 && TOTAL.test(plainOf(cell)) && cell !== cellOf("note"),
    );
    if (
      hasTotal &&
      !(
        isCounted &&
        cellOf("name") + cellOf("code") !== "" &&
        (header?.isOurs || !TOTAL.test(plainOf(cellOf("code"))))
      )
    )
      return yield skip(text, "total");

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

function* titledRow(
  { columns, isOurs }: Header,
  cellOf: (column: Column) => string,
  text: string,
  isBold: boolean,
): Generator<Entry, void, void> {
  const line = (column: Column): string => cleanLine(cellOf(column));
  const [area, code, name] = [line("area"), line("code"), line("name")];
  const hasAreas = columns.includes("area");
  const isCounted = line("quantity") !== "";
  // Our own schedule's headings and sums stand in the items' columns.
  const isItem = isOurs
    ? (isCounted && code + name !== "") || (code !== "" && name !== "")
    : code + name !== "" || (isCounted && line("finish") + line("description") + line("note") !== "");
  if (!isItem && !(area && (line("multiplier") || text === area))) {
    const heading = isOurs && !hasAreas && headingOf(text, false);
    return yield heading || skip(text, "title");
  }
  if (!isOurs && isItem && !isCounted && columns.includes("quantity") && !area) {
    const heading = headingOf(name, isBold);
    if (heading) return yield heading;
  }
  // Other people's sheets name an area only in its first row.
  if (area || (isOurs && hasAreas)) yield areaOf(area, line("multiplier"), isOurs);
  if (!isItem) return;

  assertWithin("item", code.length + name.length);
  const said = columns.includes("quantity")
    ? { name, ...amountIn(line("quantity"), line("unit")) }
    : wishOf(name);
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
  const quantity = quantityAmong(amounts, cells[cells.indexOf(unit) - 1]);
  const name = joined(...words.slice(heading ? 1 : 0));
  assertWithin("item", name.length);
  const wish: Wish = { ...BLANK_WISH, ...amountIn(quantity ?? "?", unit), text, code, name };
  yield wish;
}

/** The only number, the one before the unit, the only one that is no price, or the first of quantity, price and sum. */
function quantityAmong(amounts: string[], beforeUnit: string | undefined): string | undefined {
  if (amounts.length === 1) return amounts[0];
  if (beforeUnit && amounts.includes(beforeUnit)) return beforeUnit;
  const [count = NaN, price = NaN, sum = NaN] = amounts.slice(-3).map(valueOf);
  if (count < price && Math.abs(count * price - sum) < 1) return amounts.at(-3);
  const whole = amounts.filter((cell) => !/[.,]\d\d$/.test(cell));
  return whole.length === 1 ? whole[0] : undefined;
}
