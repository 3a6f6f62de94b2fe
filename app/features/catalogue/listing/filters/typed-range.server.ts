import { valuesOf, type Filter } from "~/features/catalogue/listing/list-state";
import type { Range } from "~/features/catalogue/search/measure-index.server";
import { SPECIFICATION_LIMITS } from "~/features/catalogue/specifications/specification";
import { currentFormats } from "~/lib/language";
import { formatNumber, parseNumber } from "~/lib/numbers";
import { cleanLine, foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { MAX_RANGE_TEXT, RANGE_ENDS, type FilterChip, type FilterRange, type RangeProblem } from "./facet";

export interface TypedRange {
  /** Null unless an end is a number. */
  range: Range | null;
  filters: Filter[];
  chips: FilterChip[];
  problems: RangeProblem[];
}

/** Reversed ends change places. An end that is no number narrows nothing, and stays in its field to be corrected. */
export function readRange(asked: Filter[], { name, label, unit }: Omit<FilterRange, "bounds">): TypedRange {
  const ends = RANGE_ENDS.map((end) => {
    const text = cleanLine(valuesOf(asked, `${name}.${end}`)[0] ?? "");
    return { text: text.slice(0, MAX_RANGE_TEXT), value: numberIn(text, unit) };
  });
  if ((ends[0]?.value ?? -Infinity) > (ends[1]?.value ?? Infinity)) ends.reverse();

  const typed: TypedRange = { range: null, filters: [], chips: [], problems: [] };
  RANGE_ENDS.forEach((end, nth) => {
    const { text = "", value } = ends[nth] ?? {};
    if (text === "") return;
    const filter: Filter = [`${name}.${end}`, text];
    typed.filters.push(filter);
    if (value === undefined) {
      typed.problems.push({ name: filter[0], message: t("site:list.notNumber", { label, text }) });
      return;
    }
    typed.range = { min: -Infinity, max: Infinity, ...typed.range, [end]: value };
    typed.chips.push({
      filter,
      label: `${label} ${end === "min" ? "≥" : "≤"} ${formatNumber(value)} ${unit}`.trim(),
    });
  });
  return typed;
}

export function boundsOf({ min, max }: Range): FilterRange["bounds"] {
  return min <= max ? [formatNumber(min), formatNumber(max)] : ["", ""];
}

function numberIn(text: string, unit: string): number | undefined {
  if (text === "" || text.length > MAX_RANGE_TEXT) return undefined;
  const hasUnit = unit !== "" && foldCase(text.slice(-unit.length)) === foldCase(unit);
  const digits = hasUnit ? text.slice(0, -unit.length).trim() : text;
  // A sheet's 1,125 is refused as ambiguous. Here it is how the list itself writes three decimals.
  const parsed = parseNumber(
    digits.replace(new RegExp(`^\\d+[${currentFormats().decimal}]\\d{3}$`), "$&0"),
    SPECIFICATION_LIMITS.decimals,
  );
  return "value" in parsed ? parsed.value : undefined;
}
