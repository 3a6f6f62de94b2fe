import { parseBreaks } from "~/features/catalogue/products/break-notation.server";
import type { ProductDocument } from "~/features/catalogue/products/product";
import { readYesNo } from "~/features/catalogue/specifications/notation.server";
import { splitCommaList } from "~/lib/comma-list";
import type { Currency } from "~/lib/currency";
import { parseNumber, type NumberFormat, type ParsedNumber } from "~/lib/numbers";
import { SPECIAL_CELLS, unguardText } from "~/lib/text-guard";
import { cleanLine, distinctNames, foldText, linesOf } from "~/lib/turkish-text";
import { parseMoney, splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { CellKind, Column, SheetFinish, SheetImage, SheetProduct } from "./columns";
import { readDescription } from "./html.server";
import { currenciesIn, currencyOfCell } from "./meaning/currency";
import { parseOptions } from "./options.server";

// Mojibake: a replacement character, UTF-8 decoded as single bytes, or a letter from a DOS or classic Mac code page.
const DAMAGED = /\uFFFD|Ã[¼¶§œ–‡]|Ä[±°Ÿ]|Å[Ÿž]|\p{L}[‡˜Ÿ]|[‡˜Ÿ]\p{L}|\p{Ll}[§¦Û]\p{Ll}/u;
const UNCATEGORISED = /^(uncategori[sz]ed|kategorisiz|kategori yok|kategorilenmemis|siniflandirilmamis)$/;

const PRICE_ON_REQUEST = /\b(sor[ua]|teklif|iste[ykg]|arayin|gorus|iletisim|talep|danis)/;

const UNITS: Partial<Record<CellKind, RegExp>> = {
  percent: /^%|%$/,
  whole: /(adet|ad\.?)$/i,
  days: /([iİ]ş ?)?gün[ü]?$/i,
  centimetres: /cm$/i,
  kilograms: /kg$/i,
};

export function isDamaged(text: string): boolean {
  return DAMAGED.test(text);
}

/** Refuses a cell that stands for something else than its text. */
export function assertIsText(cell: string): void {
  if (SPECIAL_CELLS.formulaError.test(cell)) throw new Refusal(t("sheet:cell.formulaError", { text: cell }));
  if (SPECIAL_CELLS.ditto.test(cell)) throw new Refusal(t("sheet:cell.ditto"));
  const at = cell.search(DAMAGED);
  if (at >= 0)
    throw new Refusal(t("sheet:cell.damaged", { text: cell.slice(Math.max(0, at - 20), at + 20) }));
}

/** Matches a shop's placeholder category, such as "Uncategorized". */
export function isUncategorised(name: string): boolean {
  return UNCATEGORISED.test(foldText(name));
}

/** The digits of a cell, without the unit that its column allows. */
export function withoutUnit(kind: CellKind, text: string): string {
  return kind === "money" ? splitCurrency(text).amount : text.replace(UNITS[kind] ?? "", "").trim();
}

/** Reads a cell that is not blank, or refuses it with the cause. */
export function readCell(
  kind: Exclude<CellKind, "specifications">,
  cell: string,
  format: NumberFormat | undefined,
): SheetProduct[Column] {
  assertIsText(cell);
  const text = unguardText(cell);
  switch (kind) {
    case "code":
      return readCode(cleanLine(cell));
    case "line":
      return cleanLine(text);
    case "text":
      return readDescription(text);
    case "money": {
      const currency = currencyNamedIn(text);
      if (PRICE_ON_REQUEST.test(foldText(text))) throw new Refusal(t("sheet:cell.priceOnRequest", { text }));
      return valueOf(parseMoney(text, currency, format), text);
    }
    case "days": {
      const days = parseNumber(withoutUnit(kind, text), 0, format);
      if ("problem" in days) throw new Refusal(t("sheet:cell.notDays", { text }));
      return days.value;
    }
    case "percent":
    case "whole":
      return valueOf(parseNumber(withoutUnit(kind, text), 0, format), text);
    case "centimetres":
    case "kilograms":
      return valueOf(parseNumber(withoutUnit(kind, text), 2, format), text);
    case "yesNo":
    case "status":
      return readFlag(kind, text);
    case "commaList":
      return distinctNames(listOf(text));
    case "lines":
      return linesOf(text);
    case "finishes":
      return listOf(text).map(readFinish);
    case "images":
      return listOf(text).map(readImage);
    case "documents":
      return listOf(text).map(readDocument);
    case "currency": {
      const currency = currencyOfCell(text) ?? "TRY";
      if (currency === "other") throw new Refusal(t("sheet:cell.foreignCurrency", { text }));
      return currency;
    }
    case "options":
      return parseOptions(text);
    case "breaks":
      return parseBreaks(text, currencyNamedIn(text));
  }
}

/** Only so that its sign is read past. `readPriceMeaning` decides the row's currency. */
function currencyNamedIn(text: string): Currency {
  const [currency = "TRY", second] = currenciesIn(text);
  if (currency === "other" || second) throw new Refusal(t("sheet:cell.foreignCurrency", { text }));
  return currency;
}

export function readCode(cell: string): string {
  if (SPECIAL_CELLS.exponent.test(cell)) throw new Refusal(t("sheet:cell.exponentCode", { text: cell }));
  // ="00420" is how other programs keep Excel from dropping the zeros.
  return unguardText(cell.replace(/^="(.*)"$/, "$1"));
}

function valueOf(parsed: ParsedNumber, text: string): number {
  if ("problem" in parsed) throw new Refusal(t(`admin:numbers.${parsed.problem}`, { text }));
  return parsed.value;
}

function readFlag(kind: "yesNo" | "status", text: string): boolean {
  const answer = readYesNo(text, kind);
  if (answer !== undefined) return answer;
  throw new Refusal(
    t("sheet:cell.notFlag", { text, yes: t(`sheet:${kind}.true`), no: t(`sheet:${kind}.false`) }),
  );
}

export function listOf(text: string): string[] {
  return text.split("\n").flatMap(splitCommaList);
}

export function readFinish(item: string): SheetFinish {
  const [name, swatch] = splitAtBar(item);
  return { name, swatch: swatch?.toLowerCase() ?? null };
}

function readImage(item: string): SheetImage {
  const [file, finish] = splitAtBar(item);
  return { file, finish };
}

function readDocument(item: string): ProductDocument {
  const [fileName, title] = splitAtBar(item);
  return { fileId: "", fileName, title: title ?? "" };
}

function splitAtBar(item: string): [string, string | null] {
  const [first = "", ...rest] = item.split("|");
  return [first.trim(), rest.join("|").trim() || null];
}
