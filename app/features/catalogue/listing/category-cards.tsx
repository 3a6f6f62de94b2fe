import { clsx } from "clsx";
import { FolderTree } from "lucide-react";
import type { ReactNode } from "react";
import { OutlineLinks } from "~/features/catalogue/category-tree/outline-links";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { PhotoTile, Thumbnail } from "~/ui/picture";
import type { CategoryCardData } from "./category-pages.server";

// Side videos may leave a large screen too little room for these.
const WIDE_COLUMNS = ["lg:@3xl:grid-cols-4", "lg:@3xl:grid-cols-5", "lg:@3xl:grid-cols-6"];

export function CategoryCards({
  categories,
  large,
}: {
  categories: CategoryCardData[];
  large?: boolean;
}): ReactNode {
  // Up to six fill one row; more make rows of five.
  const columns = WIDE_COLUMNS[Math.max(0, categories.length - 4)] ?? "lg:@3xl:grid-cols-5";
  return (
    <div className="@container">
      <ul
        className={clsx(
          "grid grid-cols-2 gap-x-3 gap-y-7 sm:grid-cols-3 sm:gap-x-6",
          large ? "max-sm:*:first:col-span-2" : columns,
        )}
      >
        {categories.map((category) => (
          <li key={category.slug} className="min-w-0">
            <Link to={href("/category/:slug", { slug: category.slug })} className="group block rounded-xl">
              <PhotoTile
                picture={category.picture}
                alt=""
                priority={large}
                sizes={large ? "(min-width: 640px) 31vw, 92vw" : "(min-width: 1024px) 300px, 46vw"}
                className="rounded-xl [&>img]:transition-transform [&>img]:duration-500 group-hover:[&>img]:scale-103"
              >
                <div className="absolute top-3 left-3 flex">
                  <PhotoBadge>{t("productCount", { total: formatNumber(category.productCount) })}</PhotoBadge>
                </div>
              </PhotoTile>
              <h3
                className={clsx(
                  "heading mt-3 text-xl group-hover:text-accent",
                  large ? "lg:text-3xl" : "lg:text-[1.4rem]",
                )}
              >
                {own(category.name)}
              </h3>
              <Description text={category.description} className="mt-1" />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Smaller than cards, for a list that repeats those above it. */
export function CategoryRows({ categories }: { categories: CategoryCardData[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-3">
      {categories.map(({ slug, name, picture, description, productCount, children, more }) => (
        <li
          key={slug}
          className={clsx(
            "card min-w-0 grow",
            children ? "basis-full" : "basis-full sm:basis-1/3 lg:basis-1/4",
          )}
        >
          <Link
            to={href("/category/:slug", { slug })}
            className={clsx("group flex items-center gap-4 rounded-xl p-3", !children && "h-full")}
          >
            <Thumbnail picture={picture} className="size-20" />
            <div className="min-w-0">
              <h3 className="heading text-xl group-hover:text-accent">{own(name)}</h3>
              <Description text={description} />
              <p className="text-caption font-medium">
                {t("productCount", { total: formatNumber(productCount) })}
              </p>
            </div>
          </Link>
          {children && (
            <OutlineLinks of={{ slug, children, more }} className="category-outline border-t px-4 py-3" />
          )}
        </li>
      ))}
    </ul>
  );
}

function Description({ text, className }: { text: string; className?: string }): ReactNode {
  const { isBeingSetUp } = useSite();
  if (!text && !isBeingSetUp) return null;
  return (
    <p className={clsx("line-clamp-2 text-caption text-muted", className)}>
      {own(text || t("site:categories.noDescription"))}
    </p>
  );
}

export function NoCategories(): ReactNode {
  if (useSite().isBeingSetUp) return <EmptyState icon={FolderTree} title={t("noCategories")} />;
  return (
    <EmptyState icon={FolderTree} title={t("site:categories.allInOneList")}>
      <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
    </EmptyState>
  );
}
