import { NO, YES } from "~/features/catalogue/products/product";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { formatNumber, parseNumber, type NumberFormat } from "~/lib/numbers";
import { cleanLine, distinctNames, foldCase, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import {
  sortedChoices,
  SPECIFICATION_LIMITS as MAX,
  valueText,
  type SpecificationDraft,
} from "./specification";

type Described = Pick<SpecificationDraft, "kind" | "unit">;

/** Reads what the owner typed, in the form or in a cell, as values to store. Refuses with the cause. */
export function parseValues({ kind, unit }: Described, typed: string, format?: NumberFormat): string[] {
  const text = cleanLine(typed);
  if (text === "") return [];
  switch (kind) {
    case "text":
    case "choice":
      return [limited(text, MAX[kind])];
    case "choices": {
      const choices = distinctNames(typed.split("\n").flatMap(splitCommaList));
      if (choices.length > MAX.choicesOfProduct)
        throw new Refusal(t("admin:specificationRules.tooManyChoices", { max: MAX.choicesOfProduct }));
      return choices.map((choice) => limited(choice, MAX.choice));
    }
    case "yesNo": {
      const answer = readYesNo(text);
      if (answer === undefined) throw new Refusal(t("admin:specificationRules.notYesNo", { text }));
      return [answer ? YES : NO];
    }
    case "number":
      return [String(parseAmount(text, unit, format))];
  }
}

/** The text that `parseValues` reads back as these values. A number has no unit in it. */
export function formatValues({ kind }: Described, values: string[]): string {
  const [value] = values;
  if (value === undefined) return "";
  if (kind === "choices") return joinCommaList(sortedChoices(values));
  if (kind !== "number") return valueText({ kind, unit: "" }, value);
  // `1,125` would be refused as ambiguous.
  return formatNumber(Number(value)).replace(/^[1-9]\d{0,2},\d{3}$/, "$&0");
}

/** Undefined if the text is neither. */
export function readYesNo(text: string, kind: "yesNo" | "status" = "yesNo"): boolean | undefined {
  const isAmong = (words: string): boolean => foldText(words).split(", ").includes(foldText(text));
  return [true, false].find((answer) => isAmong(t(`sheet:${kind}.${answer}Words`)));
}

function parseAmount(text: string, unit: string, format?: NumberFormat): number {
  const hasUnit = unit !== "" && foldCase(text.slice(-unit.length)) === foldCase(unit);
  const parsed = parseNumber(hasUnit ? text.slice(0, -unit.length).trim() : text, MAX.decimals, format);
  if ("problem" in parsed) throw new Refusal(t(`admin:numbers.${parsed.problem}`, { text }));
  if (parsed.value > MAX.number)
    throw new Refusal(t("admin:specificationRules.tooLarge", { max: formatNumber(MAX.number) }));
  return parsed.value;
}

function limited(text: string, max: number): string {
  if (text.length > max) throw new Refusal(t("admin:specificationRules.tooLong", { max }));
  return text;
}
