import type { ReactNode } from "react";
import { subcategoriesPath } from "~/features/catalogue/category-tree/outline-links";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Thumbnail } from "~/ui/picture";
import type { CategoryPlace } from "./category-pages.server";

const TILE = "card flex shrink-0 items-center gap-3 p-1.5 pr-4 text-sm hover:border-accent";

export function Subcategories({ slug, place }: { slug: string; place: CategoryPlace }): ReactNode {
  if (place.children.length === 0) return null;
  return (
    <nav
      aria-label={t("site:categories.children")}
      className="-mx-4 mb-4 flex gap-2 overflow-x-auto px-4 py-1 sm:mx-0 sm:flex-wrap sm:px-0 lg:mb-7"
    >
      {place.children.map((child) => (
        <Link key={child.slug} to={href("/category/:slug", { slug: child.slug })} className={TILE}>
          <Thumbnail picture={child.picture} />
          <span className="max-w-48">
            <span className="line-clamp-2 font-semibold">{own(child.name)} </span>
            <span className="text-caption text-muted">
              {t("productCount", { total: formatNumber(child.productCount) })}
            </span>
          </span>
        </Link>
      ))}
      {place.moreChildren > 0 && (
        <Link to={subcategoriesPath(slug)} className={`${TILE} min-h-11 pl-4 font-semibold text-accent`}>
          {t("site:categories.more", { total: place.moreChildren })}
        </Link>
      )}
    </nav>
  );
}
