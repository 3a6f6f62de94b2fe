import { optionGroupsOf } from "~/features/sales/quotes/options";
import type { QuoteLine } from "~/features/sales/quotes/quote";
import { t } from "~/locales/translate";
import type { LineOption } from "./document";

/** By place, for the lines about which the buyer has a choice. */
export function optionsOf(lines: QuoteLine[]): Map<number, LineOption> {
  const options = new Map<number, LineOption>();
  for (const group of optionGroupsOf(lines)) {
    const head = lines[group[0]];
    const isOptional = head?.role !== "required";
    if (!head || (!isOptional && group.length === 1)) continue;
    for (const place of group) {
      const isCounted = !lines[place]?.isLeftOut;
      const kind = place !== group[0] ? "alternative" : isOptional ? "optional" : "main";
      options.set(place, {
        label: t(`paper:options.${kind}`, { name: headName(head, lines[place]) }),
        state: t(`paper:options.${isCounted ? "counted" : "leftOut"}`),
        isCounted,
        group: group[0],
        isAlone: group.length === 1,
        offersNone: isOptional && group.length > 1 && place === group.at(-1),
      });
    }
  }
  return options;
}

/** Beside another variant of the same product, only the code tells them apart. */
function headName(head: QuoteLine, line: QuoteLine | undefined): string {
  return head.code && line?.name === head.name && line.code !== head.code ? head.code : head.name;
}
