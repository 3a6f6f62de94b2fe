import { cutTo } from "~/features/sales/pasted-list/entry";
import type { ListItem } from "~/features/sales/pasted-list/reading";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

/** A basket's line has only a whole quantity and a note. The rest goes into the note here, where the buyer sees it. */
export function asBasketItem(item: ListItem): ListItem {
  const { quantity, unit, role, match } = item;
  const noteOf = (...rest: string[]): string =>
    cutTo(
      [amountNote(item), role === "required" ? "" : t(`paste:roles.${role}`), ...rest].filter(Boolean).join("; "),
      MAX_LINE_NOTE_LENGTH,
    );
  return {
    ...item,
    quantity: unit && quantity ? Math.ceil(quantity) : quantity,
    unit: null,
    role: "required",
    note: noteOf(item.note, item.dimensions, item.description),
    dimensions: "",
    description: "",
    match: { ...match, candidates: match.candidates.map((each) => ({ ...each, note: noteOf(each.note) })) },
  };
}

function amountNote({ quantity, unit }: ListItem): string {
  if (!unit || unit === "piece") return "";
  const name = t(`lineUnits.${unit}`);
  return quantity && !Number.isInteger(quantity)
    ? `${formatNumber(quantity)} ${name}`
    : t("paste:unitNote", { unit: name });
}
