import { Check, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PostButton } from "~/ui/panel/post-button";
import { DeleteAction } from "~/ui/panel/row-action";
import { Thumbnail } from "~/ui/picture";
import type { AdminReview } from "./admin-queries.server";
import type { ReviewStatus } from "./review";
import { ReviewBody } from "./review-body";

const ICONS = { approved: Check, rejected: X, pending: Undo2 };

const MOVES: Record<ReviewStatus, ReviewStatus[]> = {
  pending: ["approved", "rejected"],
  approved: ["pending"],
  rejected: ["pending"],
};

export function AdminReviews({ reviews }: { reviews: AdminReview[] }): ReactNode {
  const canEdit = useCanEdit();
  return (
    <ul className="card divide-y text-sm">
      {reviews.map((review) => (
        <li
          key={review.id}
          className="grid items-start gap-x-6 gap-y-3 p-4 xl:grid-cols-[20rem_minmax(0,1fr)_auto]"
        >
          <Subject review={review} />
          <ReviewBody review={review} />
          {canEdit && <Actions review={review} />}
        </li>
      ))}
    </ul>
  );
}

function Subject({ review: { product, quote } }: { review: AdminReview }): ReactNode {
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Thumbnail picture={product.cover} />
      <div className="min-w-0">
        <h2 className="font-semibold">
          <Link
            to={href("/admin/products/:id", { id: product.id })}
            className="block truncate py-1 hover:text-accent"
          >
            {product.name}
          </Link>
        </h2>
        <Link
          to={href("/admin/quotes/:id", { id: quote.id })}
          className="link block truncate py-1 text-caption text-muted"
        >
          {[quote.number, quote.customer].filter(Boolean).join(" · ")}
        </Link>
      </div>
    </div>
  );
}

function Actions({ review: { id, status, product, name } }: { review: AdminReview }): ReactNode {
  const subject = `${product.name}, ${name}`;
  return (
    <div className="flex gap-2 max-sm:[&>form]:grow">
      {MOVES[status].map((to) => {
        const Icon = ICONS[to];
        const label = t(`admin:reviews.moves.${to}`);
        return (
          <PostButton
            key={to}
            action={href("/admin/reviews")}
            name={to}
            value={id}
            aria-label={`${label}: ${subject}`}
            className={buttonClass(to === "approved" ? "primary" : "secondary", "grow text-sm max-sm:px-2.5")}
          >
            <Icon size={17} />
            {label}
          </PostButton>
        );
      })}
      <DeleteAction to={href("/admin/reviews/:id/delete", { id })} subject={subject} />
    </div>
  );
}
