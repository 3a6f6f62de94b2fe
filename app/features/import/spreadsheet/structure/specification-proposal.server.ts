import { parseValues, readYesNo } from "~/features/catalogue/specifications/notation.server";
import {
  SPECIFICATION_KINDS,
  SPECIFICATION_LIMITS as MAX,
  type SpecificationDraft,
  type SpecificationKind,
} from "~/features/catalogue/specifications/specification";
import { splitCommaList } from "~/lib/comma-list";
import { detectNumberFormat, type NumberFormat } from "~/lib/numbers";
import { cleanLine, foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

/** What a column is read as. A stored specification of that name keeps its own kind and unit. */
export type SpecificationColumn = Pick<SpecificationDraft, "name" | "kind" | "unit">;

const MOST_CHOICES = 30;
const LONGEST_CHOICE = 40;
const FEW_CELLS = 10;
const AMOUNT = /^(\d(?:[\d.,\s]*\d)?) ?(\D.*)?$/;

/** What follows `Özellik:`, or null for another title. */
export function specificationIn(title: string): string | null {
  const colon = title.indexOf(":");
  if (colon < 0 || foldText(title.slice(0, colon)) !== foldText(t("sheet:columns.specifications")))
    return null;
  return cleanLine(title.slice(colon + 1)) || null;
}

/** `Martindale (devir)` has a unit, and `Koli (en)` has none. */
export function splitUnit(title: string): { name: string; unit: string } {
  const [, name, unit = ""] = /^(.+?) ?\(([^()]+)\)$/.exec(title) ?? [];
  return name && isUnit(unit) ? { name, unit } : { name: title, unit: "" };
}

/** `Yük [sayı: kg]` leaves nothing to guess. */
export function statedTitle({ name, kind, unit }: SpecificationColumn): string {
  return `${name} [${t(`sheet:structure.kinds.${kind}`)}${unit && `: ${unit}`}]`;
}

export function readStatedTitle(title: string): SpecificationColumn | null {
  const [, name, word = "", unit = ""] = /^(.+) ?\[([^[\]:]+)(?::(.*))?\]$/.exec(title) ?? [];
  const kind = SPECIFICATION_KINDS.find(
    (each) => foldText(t(`sheet:structure.kinds.${each}`)) === foldText(word),
  );
  return name && kind ? { name: name.trim(), kind, unit: kind === "number" ? unit.trim() : "" } : null;
}

/** From a title without `Özellik:` and the cells that hold a value. In doubt it is a text, which loses nothing. */
export function proposeSpecification(title: string, cells: string[]): SpecificationColumn {
  const stated = readStatedTitle(title);
  if (stated) return stated;
  const distinct = [...new Set(cells)];
  return asNumber(title, distinct) ?? { name: title, kind: wordsKind(distinct, cells.length), unit: "" };
}

export function amountFormat(cells: string[]): NumberFormat | undefined {
  return detectNumberFormat(cells.map((cell) => AMOUNT.exec(cell)?.[1] ?? ""));
}

function isUnit(text: string): boolean {
  return foldText(t("sheet:structure.units")).split(", ").includes(foldText(text));
}

function asNumber(title: string, cells: string[]): SpecificationColumn | null {
  const { name, unit: titled } = splitUnit(title);
  const amounts = cells.map((cell) => AMOUNT.exec(cell));
  const unit = titled || (amounts.find((amount) => amount?.[2])?.[2] ?? "");
  const codeWords = foldedWords(t("sheet:structure.codeWords"));
  if (unit ? !isUnit(unit) : cells.length === 0 || foldedWords(name).some((word) => codeWords.includes(word)))
    return null;
  // 007, 9005 and 1.10 would be shown as 7, 9.005 and 1,1.
  const mayBeCode = (digits: string): boolean =>
    /^0\d/.test(digits) || (!unit && /^\d{3,}[^0]$|^\d{2,}[^05]0$|[.,]\d?0$|\s/.test(digits));
  if (amounts.some((amount) => !amount || mayBeCode(amount[1] ?? ""))) return null;

  const column = { name, kind: "number", unit } as const;
  const format = amountFormat(cells);
  try {
    for (const cell of cells) parseValues(column, cell, format);
    return column;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function wordsKind(distinct: string[], total: number): SpecificationKind {
  if (distinct.length === 0) return "text";
  // A lone E, H or X may as well be a class or a size.
  const isAnswer = (cell: string): boolean => readYesNo(cell) !== undefined;
  if (distinct.every(isAnswer) && distinct.some((cell) => cell.length > 1)) return "yesNo";

  const isChoice = (text: string): boolean =>
    text.length <= LONGEST_CHOICE && !/\p{L}{3}[.!]$|\n/u.test(text);
  const countOf = (texts: string[]): number => new Set(texts.map(foldText)).size;
  // A comma between digits is a decimal one.
  if (distinct.some((cell) => cell.includes(",")) && !distinct.some((cell) => /\d,\d/.test(cell))) {
    const lists = distinct.map(splitCommaList);
    const items = lists.flat();
    const fits = items.every(isChoice) && lists.every(({ length }) => length <= MAX.choicesOfProduct);
    return fits && countOf(items) <= MOST_CHOICES && countOf(items) < items.length ? "choices" : "text";
  }
  const count = countOf(distinct);
  const repeats = total <= FEW_CELLS ? count < total : count * 2 <= total;
  return repeats && count <= MOST_CHOICES && distinct.every(isChoice) ? "choice" : "text";
}
