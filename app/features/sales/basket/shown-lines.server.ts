import { t } from "~/locales/translate";
import { hashOf } from "~/platform/tokens.server";
import { lostText, nameWithChoice, onOffer, spokenName, type BasketLine } from "./basket";

const UNCHOSEN = "?";

function markOf(line: BasketLine): string {
  const { id, finishIds, quantity, variantId, needsVariant, area, multiplier, isFree, name, unit } = line;
  const words = [...(area ? [area, multiplier] : []), ...(isFree ? [name, unit] : [])];
  const digest = words.length > 0 ? [hashOf(JSON.stringify(words)).slice(0, 10)] : [];
  return [id, finishIds.join("+"), quantity, needsVariant ? UNCHOSEN : variantId, ...digest].join(":");
}

/** What the request form shows. It travels with the form, so that nothing else is requested in the buyer's name. */
export function shownLines(lines: BasketLine[]): string {
  return onOffer(lines).map(markOf).join();
}

/** Null while the basket is as it was shown. */
export function changeSince(shown: string, lines: BasketLine[]): string | null {
  if (shown === shownLines(lines)) return null;
  const marks = new Map(shown.split(",").map((mark) => [mark.split(":")[0], mark.split(":")]));
  const names = lines.flatMap((line) => {
    const [, finishes, , variant] = marks.get(String(line.id)) ?? [];
    if (finishes === undefined || line.isFree) return [];
    if (!line.product) return line.name;
    if (line.needsVariant && variant !== UNCHOSEN) return line.variant ? spokenName(line) : [];
    const lost = lostText(line.lostFinishes);
    const hasLost = lost && finishes.split("+").filter(Boolean).length > line.finishIds.length;
    return hasLost ? nameWithChoice({ ...line, finish: lost }) : [];
  });
  return names.length > 0
    ? t("site:basket.request.withdrawn", { names: [...new Set(names)].join(", ") })
    : t("site:basket.request.changed");
}
