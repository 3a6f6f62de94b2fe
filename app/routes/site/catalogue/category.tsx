import { FolderX } from "lucide-react";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import type { PublicCategory } from "~/features/catalogue/categories/category";
import { findPublicCategory } from "~/features/catalogue/listing/categories.server";
import { readCategoryPlace, type CategoryPlace } from "~/features/catalogue/listing/category-pages.server";
import { canonicalPage } from "~/features/catalogue/listing/list-state";
import { listPublicProducts, type Listing } from "~/features/catalogue/listing/listing.server";
import { NoProducts, ProductList } from "~/features/catalogue/listing/product-list";
import { Subcategories } from "~/features/catalogue/listing/subcategories";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { ErrorScreen } from "~/ui/error-screen";
import { own } from "~/ui/own";
import { PhotoTile } from "~/ui/picture";
import type { Route } from "./+types/category";

/** A longer description follows the products, which it would push off a phone's screen. */
const MAX_BANNER_TEXT = 200;

export const handle: RouteHandle = { cache: "untilChange", hasFilters: true };

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<
  Reply<{ category: PublicCategory; place: CategoryPlace; listing: Listing } | null>
> {
  const app = context.get(appContext);
  const category = await findPublicCategory(app, params.slug);
  if (!category) return data(null, 404);
  if (category.slug !== params.slug)
    throw redirect(href("/category/:slug", { slug: category.slug }) + url.search, 301);
  return data({
    category,
    place: await readCategoryPlace(app, category),
    listing: await listPublicProducts(app, url.searchParams, category),
  });
}

export default function Category({ loaderData }: Route.ComponentProps): ReactNode {
  const trail = [{ label: t("categories"), to: href("/categories") }];
  if (!loaderData) {
    const title = t("site:categories.notFound");
    return (
      <Page name={title} trail={trail}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={FolderX} title={title} text={t("site:categories.notFoundText")}>
          <ButtonLink to={href("/categories")}>{t("site:categories.back")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { category, place, listing } = loaderData;
  const parent = place.ancestors.at(-1);
  const isLong = category.description.length > MAX_BANNER_TEXT;
  return (
    <Page name={category.name} trail={[...trail, ...place.ancestors]}>
      <PageMeta
        title={place.title}
        ownTitle={category.metaTitle}
        image={category.picture}
        description={category.metaDescription || category.description || t("site:list.description")}
        noindex={listing.state.search !== ""}
        page={canonicalPage(listing.state)}
      />
      <div className="mb-4 flex items-center justify-between gap-4 overflow-hidden rounded-xl bg-tile pl-5 text-on-tile lg:mb-7 lg:pl-12">
        <div className="min-w-0 py-6 lg:py-12">
          {parent && <p className="eyebrow mb-2.5 text-tile-accent">{own(parent.label)}</p>}
          <PageTitle>{category.name}</PageTitle>
          {category.description && !isLong && (
            <p className="mt-2 max-w-2xl text-sm whitespace-pre-line text-on-tile/75 lg:mt-3 lg:text-lg">
              {own(category.description)}
            </p>
          )}
        </div>
        {category.picture && (
          <PhotoTile
            picture={category.picture}
            alt=""
            sizes="(min-width: 1024px) 240px, 128px"
            priority
            className="w-28 shrink-0 sm:w-40 lg:mr-16 lg:w-60"
          />
        )}
      </div>
      <Subcategories slug={category.slug} place={place} />
      <ProductList
        listing={listing}
        empty={
          <NoProducts
            title={t("site:categories.noProducts")}
            to={href("/products")}
            label={t("site:exploreProducts")}
          />
        }
      />
      {isLong && (
        <p className="mt-12 max-w-3xl border-t pt-8 whitespace-pre-line text-muted">
          {own(category.description)}
        </p>
      )}
    </Page>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("errors.products")} />;
}
