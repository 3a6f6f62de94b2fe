import { t } from "~/locales/translate";
import { nameWithFinish, onOffer, type BasketLine } from "./basket";

function markOf({ id, finishId, quantity }: BasketLine): string {
  return [id, finishId, quantity].join(":");
}

/** What the request form shows. It travels with the form, so that nothing else is requested in the buyer's name. */
export function shownLines(lines: BasketLine[]): string {
  return onOffer(lines).map(markOf).join();
}

/** Null while the basket is as it was shown. */
export function changeSince(shown: string, lines: BasketLine[]): string | null {
  if (shown === shownLines(lines)) return null;
  const marks = shown.split(",").map((mark) => mark.split(":"));
  const names = lines.flatMap((line) => {
    const [, finishId] = marks.find(([id]) => id === String(line.id)) ?? [];
    if (finishId === undefined) return [];
    if (!line.product) return line.name;
    return finishId && line.lostFinish ? nameWithFinish({ ...line, finish: line.lostFinish }) : [];
  });
  return names.length > 0
    ? t("site:basket.request.withdrawn", { names: [...new Set(names)].join(", ") })
    : t("site:basket.request.changed");
}
