import { optionKey } from "~/features/catalogue/products/variant";
import { axesProblem } from "~/features/catalogue/products/variant-rules.server";
import { cleanLine, foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { SheetOption } from "./columns";

/** As in `Ölçü: 80x80; Tabla: Mermer`. A colon after a word in a value gets a backslash. */
export function formatOptions(options: SheetOption[]): string {
  return options.map(({ axis, value }) => `${axis}: ${value.replace(/(?<!\d):/g, "\\:")}`).join("; ");
}

export function parseOptions(text: string): SheetOption[] {
  const options = text.split(/[;\n]/).flatMap((part) => {
    const item = cleanLine(part);
    if (item === "") return [];
    const [, axis, value] = /^([^:]+?) ?: ?(.+)$/.exec(item) ?? [];
    // "Ölçü: 80x80, Tabla: Mermer" is two axes with the wrong separator.
    if (!axis || !value || /\p{L} ?:/u.test(value))
      throw new Refusal(t("sheet:variants.unreadable", { text: item }));
    return { axis, value: value.replaceAll("\\:", ":") };
  });
  const problem = axesProblem(options.map(({ axis }) => axis));
  if (problem) throw new Refusal(problem);
  return options;
}

/** Another program's name for an axis, without the signs of our notation. */
export function asAxis(text: string): string {
  return cleanLine(text.replace(/[:;]/g, " ").replace(/\s+/g, " "));
}

export function asValue(text: string): string {
  return cleanLine(text.replaceAll(";", ","));
}

export function isAbout(axis: string, subject: "colour" | "material"): boolean {
  const words = foldedWords(axis);
  return foldedWords(t(`sheet:shops.${subject}Words`)).some((word) => words.includes(word));
}

/** Equal for one combination, in any order and spelling. */
export function optionsKey(options: SheetOption[]): string {
  return options
    .map(({ axis, value }) => `${foldText(axis)}:${optionKey(value)}`)
    .sort()
    .join("\n");
}

/** As in "80x80 / Mermer", where the axes go without saying. */
export function shortOptions(options: SheetOption[]): string {
  return options.map(({ value }) => value).join(" / ");
}
