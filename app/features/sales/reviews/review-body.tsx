import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Stars } from "~/ui/stars";
import type { Review } from "./review";

/** A review as the site shows it, also to its author and in the panel. */
export function ReviewBody({ review }: { review: Review }): ReactNode {
  return (
    <div className="min-w-0 wrap-anywhere">
      <div className="flex min-h-6 items-center gap-3">
        <Stars stars={review.stars} className="text-base" />
        {review.isSample && <Badge tone="neutral">{t("site:reviews.sample")}</Badge>}
      </div>
      {review.text && <p className="mt-2 max-w-2xl whitespace-pre-line">{review.text}</p>}
      <p className="mt-2 text-caption text-muted">
        <span className="font-semibold text-ink">{review.name}</span> ·{" "}
        <span className="whitespace-nowrap">{formatDate(review.createdAt)}</span>
      </p>
    </div>
  );
}
