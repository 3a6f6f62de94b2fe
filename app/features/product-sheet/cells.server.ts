import { splitCommaList } from "~/lib/comma-list";
import { parseKurus, withoutLiraSign } from "~/lib/money";
import { parseNumber, type NumberFormat, type ParsedNumber } from "~/lib/numbers";
import { cleanLine, distinctNames, foldText, linesOf } from "~/lib/turkish-text";
import { SPECIAL_CELLS, unguardText } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { CellKind, Column, SheetFinish, SheetImage, SheetProduct } from "./columns";

const FOREIGN_CURRENCY = /(?!₺)\p{Sc}|\b(eur|euro|avro|usd|dolar|gbp|sterlin|chf)\b/iu;

const PRICE_ON_REQUEST = /\b(sor[ua]|teklif|iste[ykg]|arayin|gorus|iletisim|talep|danis)/;

const UNITS: Partial<Record<CellKind, RegExp>> = {
  percent: /^%|%$/,
  whole: /(adet|ad\.?)$/i,
  days: /([iİ]ş ?)?gün[ü]?$/i,
  centimetres: /cm$/i,
  kilograms: /kg$/i,
};

export function mentionsForeignCurrency(text: string): boolean {
  return FOREIGN_CURRENCY.test(text);
}

/** The digits of a cell, without the unit that its column allows. */
export function withoutUnit(kind: CellKind, text: string): string {
  return kind === "money" ? withoutLiraSign(text) : text.replace(UNITS[kind] ?? "", "").trim();
}

/** Reads a cell that is not blank, or refuses it with the cause. */
export function readCell(
  kind: CellKind,
  cell: string,
  format: NumberFormat | undefined,
): SheetProduct[Column] {
  if (SPECIAL_CELLS.formulaError.test(cell)) throw new Refusal(t("sheet:cell.formulaError", { text: cell }));
  const text = unguardText(cell);
  switch (kind) {
    case "code":
      return readCode(cleanLine(cell));
    case "line":
      return cleanLine(text);
    case "text":
      return text;
    case "money":
      if (mentionsForeignCurrency(text)) throw new Refusal(t("sheet:cell.foreignCurrency", { text }));
      if (PRICE_ON_REQUEST.test(foldText(text))) throw new Refusal(t("sheet:cell.priceOnRequest", { text }));
      return valueOf(parseKurus(text, format), text);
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
  }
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
  const isAmong = (words: string): boolean => words.split(",").map(foldText).includes(foldText(text));
  if (isAmong(t(`sheet:${kind}.trueWords`))) return true;
  if (isAmong(t(`sheet:${kind}.falseWords`))) return false;
  throw new Refusal(
    t("sheet:cell.notFlag", { text, yes: t(`sheet:${kind}.true`), no: t(`sheet:${kind}.false`) }),
  );
}

function listOf(text: string): string[] {
  return text.split("\n").flatMap(splitCommaList);
}

function readFinish(item: string): SheetFinish {
  const [name, swatch] = splitAtBar(item);
  return { name, swatch: swatch?.toLowerCase() ?? null };
}

function readImage(item: string): SheetImage {
  const [file, finish] = splitAtBar(item);
  return { file, finish };
}

function splitAtBar(item: string): [string, string | null] {
  const [first = "", ...rest] = item.split("|");
  return [first.trim(), rest.join("|").trim() || null];
}
