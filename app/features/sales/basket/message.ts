import { filledSections, type Area } from "~/features/sales/quotes/areas";
import { quantityText } from "~/features/sales/quotes/units";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { areaTitle } from "./area-names";
import { finishesAsked, onOffer, type BasketLine } from "./basket";

/** Of the message as it is written in an address. Some browsers and apps cut a longer one. */
const MAX_ENCODED_LENGTH = 2000;

/** A row for each line, under its area's heading. */
export function describeLines(lines: BasketLine[], areas: Area[]): string[] {
  const sections = filledSections(lines, areas);
  const isGrouped = sections.some(({ name }) => name);
  return sections.flatMap((section) => {
    const rows = section.lines.map(({ line }) => describeLine(line));
    const heading = section.multiplier > 1 ? "areas:message.eachRoom" : "areas:message.area";
    return isGrouped ? [t(heading, { area: areaTitle(section) }), ...rows] : rows;
  });
}

function describeLine(line: BasketLine): string {
  const { quantity, unit, name, product, note } = line;
  if (line.isFree) return `${quantityText(quantity, unit)} ${name}${note && `: ${note}`}`;
  const details = [product?.code, variantAsked(line), finishesAsked(line)].filter(Boolean).join(", ");
  return `${formatNumber(quantity)} × ${name} (${details})${note && `: ${note}`}`;
}

export function variantAsked({ variant, needsVariant }: BasketLine): string {
  if (!needsVariant) return variant;
  return variant ? t("site:basket.lost", { choice: variant }) : t("site:basket.message.noVariant");
}

/** Null when the list is too long for a link to carry. */
export function listMessage(lines: BasketLine[], areas: Area[] = []): string | null {
  const message = [t("site:basket.message.opening"), ...describeLines(onOffer(lines), areas)].join("\n");
  return encodeURIComponent(message).length <= MAX_ENCODED_LENGTH ? message : null;
}

export function sharedMessage(lines: BasketLine[], address: string, areas: Area[] = []): string {
  const list = listMessage(lines, areas);
  return list
    ? `${list}\n${address}`
    : t("site:basket.message.long", { total: onOffer(lines).length, address });
}
