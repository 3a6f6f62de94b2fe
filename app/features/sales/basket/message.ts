import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { finishesAsked, onOffer, type BasketLine } from "./basket";

/** Of the message as it is written in an address. Some browsers and apps cut a longer one. */
const MAX_ENCODED_LENGTH = 2000;

export function describeLine(line: BasketLine): string {
  const { quantity, name, product, note } = line;
  const details = [product?.code, variantAsked(line), finishesAsked(line)].filter(Boolean).join(", ");
  return `${formatNumber(quantity)} × ${name} (${details})${note && `: ${note}`}`;
}

function variantAsked({ variant, needsVariant }: BasketLine): string {
  if (!needsVariant) return variant;
  return variant ? t("site:basket.lost", { choice: variant }) : t("site:basket.message.noVariant");
}

/** Null when the list is too long for a link to carry. */
export function listMessage(lines: BasketLine[]): string | null {
  const message = [t("site:basket.message.opening"), ...onOffer(lines).map(describeLine)].join("\n");
  return encodeURIComponent(message).length <= MAX_ENCODED_LENGTH ? message : null;
}

export function sharedMessage(lines: BasketLine[], address: string): string {
  const list = listMessage(lines);
  return list
    ? `${list}\n${address}`
    : t("site:basket.message.long", { total: onOffer(lines).length, address });
}
