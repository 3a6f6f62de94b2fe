import type { Currency } from "~/lib/currency";
import { foldedWords, foldText } from "~/lib/turkish-text";
import type { LoneKind, LoneRow } from "./lone-rows";
import { statesVat } from "./meaning/vat";
import type { SpecificationColumn } from "./structure/specification-proposal.server";
import type { Line, Table } from "./table";

const LONGEST_NAME = 70;
const MOST_WORDS = 8;
const GROUP_WORD = /((?<!modu|popu|^ki)l[ae]r|l[ae]ri|grubu|serisi|koleksiyonu?|mobilya(si)?)$/;

export interface Known {
  /** Whether a text is a stored product's code or name. */
  isProduct: (text: string) => boolean;
  isCategory: (text: string) => boolean;
  hasRate: (currency: Currency | "other") => boolean;
  specificationTotal: number;
  specification: (name: string) => SpecificationColumn | undefined;
  /** Of the product that has this code or name, or a variant with this code. */
  axesOf: (text: string) => string[];
}

/**
 * Classifies each single-cell row as a heading, a product without a price, or a note. A heading needs positive
 * evidence, because a product mistaken for one would be lost and become the category of the rows below it.
 */
export function judgeLoneRows(table: Table, lone: Line[], products: Line[], known: Known): LoneRow[] {
  const { rows, header, emphasised } = table;
  const [codeAt, nameAt] = [header.columns.indexOf("code"), header.columns.indexOf("name")];
  const identityAt = nameAt >= 0 ? nameAt : codeAt;
  const names = products.map(({ cells }) => cells[identityAt] ?? "").filter(Boolean);
  const isUsual = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
    items.filter(test).length * 2 >= Math.max(1, items.length);
  const followsGap = ({ row }: Line): boolean => !rows[row - 2]?.some(Boolean);
  const usually = {
    capitals: isUsual(names, isInCapitals),
    emphasis: isUsual(products, ({ row }) => emphasised.has(row)),
    gap: isUsual(products, followsGap),
  };
  let next = 0;

  function kindOf(line: Line, text: string, position: number): LoneKind {
    while ((products[next]?.row ?? Infinity) < line.row) next++;
    const following = products.slice(next, next + 2).map(({ cells }) => foldedWords(cells[identityAt] ?? ""));
    if (isSentence(text)) return "note";
    const couldBeProduct = position === identityAt && !text.includes(":");
    if (following.length === 0) return couldBeProduct && !followsGap(line) ? "product" : "note";

    const words = foldedWords(text);
    const isHeading =
      !couldBeProduct ||
      known.isCategory(text) ||
      (emphasised.has(line.row) && !usually.emphasis) ||
      (!/\d/.test(text) &&
        ((isInCapitals(text) && !usually.capitals) ||
          (followsGap(line) && !usually.gap) ||
          GROUP_WORD.test(words.at(-1) ?? "") ||
          // "Sandalye" over "Kavis Sandalye" and "Tel Sandalye".
          (words.length === 1 && following.every((name) => name.at(-1)?.startsWith(foldText(text))))));
    if (!isHeading) return "product";
    return header.columns.some((role) => role === "category" || role === "parentCategory")
      ? "note"
      : "heading";
  }

  return lone.map((line) => {
    const position = line.cells.findIndex(Boolean);
    const text = line.cells[position] ?? "";
    return { row: line.row, text, kind: kindOf(line, text, position) };
  });
}

function isInCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

function isSentence(text: string): boolean {
  return (
    text.length > LONGEST_NAME ||
    foldedWords(text).length > MOST_WORDS ||
    /^\*(?!.*\*$)|^not\b|\s\S{4,}[.!]$|fiyat(lar|i\b| listesi)/.test(foldText(text)) ||
    !/\p{L}/u.test(text) ||
    statesVat(text) !== undefined
  );
}
