import type { ReactNode } from "react";
import type { Rating } from "~/features/catalogue/listing/ratings.server";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { formatStars, Stars } from "~/ui/stars";
import type { Review } from "./review";
import { ReviewBody } from "./review-body";

const ANCHOR = "degerlendirmeler";

/** Shown under a product's name. Links to its reviews. */
export function RatingLink({ rating }: { rating: Rating }): ReactNode {
  return (
    <a
      href={`#${ANCHOR}`}
      className="group -mt-4 flex min-h-11 items-center gap-2 self-start text-sm print:hidden"
    >
      <Stars stars={rating.stars} className="text-sm" />
      <span aria-hidden className="font-semibold">
        {formatStars(rating.stars)}
      </span>
      <span className="link text-muted group-hover:text-accent">
        {t("site:reviews.total", { total: formatNumber(rating.total) })}
      </span>
    </a>
  );
}

export function ProductReviews({ rating, reviews }: { rating: Rating; reviews: Review[] }): ReactNode {
  return (
    <div
      id={ANCHOR}
      className="grid scroll-mt-56 items-start gap-x-16 gap-y-2 lg:grid-cols-[20rem_minmax(0,1fr)]"
    >
      <div className="card p-5">
        <div className="flex items-center gap-4">
          <p aria-hidden className="heading text-5xl">
            {formatStars(rating.stars)}
          </p>
          <div>
            <Stars stars={rating.stars} className="text-lg" />
            <p className="mt-1 text-sm">{t("site:reviews.total", { total: formatNumber(rating.total) })}</p>
          </div>
        </div>
        <p className="mt-3 text-caption text-muted">{t("site:reviews.source")}</p>
      </div>
      <ul className="min-w-0 divide-y">
        {reviews.map((review) => (
          <li key={review.id} className="py-5 last:pb-0 lg:first:pt-0">
            <ReviewBody review={review} />
          </li>
        ))}
      </ul>
    </div>
  );
}
