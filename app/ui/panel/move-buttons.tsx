import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";
import { PostButton } from "./post-button";

interface Arrow {
  direction: "up" | "down";
  step: number;
  look: { title: string; "aria-label": string; disabled: boolean; className: string; children: ReactNode };
}

function arrows(subject: string, index: number, total: number): Arrow[] {
  return (["up", "down"] as const).map((direction) => {
    const isUp = direction === "up";
    const title = t(isUp ? "admin:moveUp" : "admin:moveDown");
    const disabled = index === (isUp ? 0 : total - 1);
    const children = isUp ? <ArrowUp size={18} /> : <ArrowDown size={18} />;
    return {
      direction,
      step: isUp ? -1 : 1,
      look: { title, "aria-label": `${title}: ${subject}`, disabled, className: "icon-button", children },
    };
  });
}

/** Posts `move=up` or `move=down` to one row's own route. */
export function MoveButtons({
  action,
  subject,
  index,
  total,
}: {
  action: string;
  subject: string;
  index: number;
  total: number;
}): ReactNode {
  return arrows(subject, index, total).map(({ direction, look }) => (
    <PostButton key={direction} action={action} name="move" value={direction} {...look} />
  ));
}

export function orderOf(rows: { id: number }[]): string {
  return rows.map(({ id }) => id).join(",");
}

/** Arrows for a `SortableList`. Each one submits the surrounding form with the complete new `order`. */
export function OrderButtons({
  rows,
  subject,
  index,
}: {
  rows: { id: number }[];
  subject: string;
  index: number;
}): ReactNode {
  return arrows(subject, index, rows.length).map(({ direction, step, look }) => (
    <button key={direction} name="order" value={orderOf(moveItem(rows, index, index + step))} {...look} />
  ));
}
