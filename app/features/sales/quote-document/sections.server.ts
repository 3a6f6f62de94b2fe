import { filledSections, type Section } from "~/features/sales/quotes/areas";
import type { Offer } from "~/features/sales/quotes/quote";
import { areaSums, type Totals } from "~/features/sales/quotes/totals";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { AreaHeading, QuoteDocument } from "./document";

export function headingOf({ name, multiplier }: Section<unknown>): AreaHeading {
  const isRepeated = multiplier > 1;
  return {
    name: name || t("paper:areas.rest"),
    times: isRepeated ? `× ${formatNumber(multiplier)}` : "",
    hint: isRepeated ? t("paper:areas.hint") : "",
  };
}

/** Without areas, one section that has neither a heading nor sums. */
export function documentSections(
  { lines, areas }: Offer,
  totals: Totals,
  money: (kurus: number) => string,
): Pick<QuoteDocument, "sections" | "recap"> {
  const sections = filledSections(lines, areas);
  if (!sections.some(({ name }) => name))
    return { sections: [{ heading: null, places: [...lines.keys()], sums: [] }], recap: null };
  const summed = sections.map((section) => {
    const { oneKurus, allKurus } = areaSums(section, totals);
    const sum = section.name ? t("paper:areas.sum", { name: section.name }) : t("paper:areas.restSum");
    const places = section.lines.map(({ index }) => index);
    return { heading: headingOf(section), places, sum, one: money(oneKurus), all: money(allKurus) };
  });
  const rows = summed.map(({ heading: { name, times }, one, all }) => ({
    name,
    reckoning: times && `${one} ${times}`,
    amount: all,
  }));
  return {
    sections: summed.map(({ heading, places, sum, one, all }) => ({
      heading,
      places,
      sums: heading.times
        ? [
            { label: t("paper:areas.each"), value: one },
            { label: `${sum} (${heading.times.replace(" ", "\u00a0")})`, value: all },
          ]
        : [{ label: sum, value: all }],
    })),
    recap: rows.length > 1 ? { title: t("paper:areas.recap"), rows } : null,
  };
}
