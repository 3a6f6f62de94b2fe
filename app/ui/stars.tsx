import { clsx } from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { currentFormats } from "~/lib/language";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

export const MAX_STARS = 5;

export function formatStars(stars: number): string {
  return stars.toFixed(1).replace(".", currentFormats().decimal);
}

/** Drawn by CSS, since a list has them on each card. With `total` it is an average, and reads "4,5 (42)". */
export function Stars({
  stars,
  total,
  className,
}: {
  stars: number;
  total?: number;
  className?: string;
}): ReactNode {
  const label = t("site:reviews.outOf", { stars: formatNumber(stars) });
  return (
    <span style={{ "--stars": stars } as CSSProperties} className={clsx("stars", className)}>
      <span className="sr-only">
        {total ? `${label}, ${t("site:reviews.total", { total: formatNumber(total) })}` : label}
      </span>
      {total && <span aria-hidden>{`${formatStars(stars)} (${formatNumber(total)})`}</span>}
    </span>
  );
}
