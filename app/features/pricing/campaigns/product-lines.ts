import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import type { Picture } from "~/lib/picture";
import { cleanLine, foldCase } from "~/lib/turkish-text";

export interface ChosenProduct {
  code: string;
  name: string;
}

export interface FoundProduct extends ChosenProduct {
  cover: Picture | null;
}

/** Chosen products are edited as text, one per line. Only the code is parsed; the name is for display. */
export function productLine({ code, name }: ChosenProduct): string {
  return `${code} — ${name}`;
}

/** Also reads bare codes, codes between commas, and columns pasted from a spreadsheet with the code first. */
export function codesIn(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const [code = "", name] = line.trim().split(/\s—(?:\s|$)|\t/);
    return name === undefined ? splitCommaList(code) : cleanLine(code);
  });
}

/** Adds or removes one product, and leaves the other lines as they were typed. */
export function withChoice(text: string, product: ChosenProduct, isChosen: boolean): string {
  const lines = text.split("\n").map((line) => {
    const codes = codesIn(line);
    const others = codes.filter((code) => foldCase(code) !== foldCase(product.code));
    return others.length === codes.length ? line : joinCommaList(others);
  });
  return [...lines, isChosen ? productLine(product) : ""].filter((line) => line.trim() !== "").join("\n");
}
