import type { ReactNode } from "react";
import { redirect } from "react-router";
import { CollectionCards } from "~/features/catalogue/collection-page/collection-cards";
import {
  listCollectionCards,
  type CollectionCardData,
} from "~/features/catalogue/collection-page/queries.server";
import { findPublicCategory } from "~/features/catalogue/listing/categories.server";
import { CategoryCards, CategoryRows, NoCategories } from "~/features/catalogue/listing/category-cards";
import {
  readCategoryDirectory,
  type CategoryDirectory,
} from "~/features/catalogue/listing/category-pages.server";
import { CatalogueLink } from "~/features/content/layout/catalogue-link";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { requestedPage } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { buttonClass } from "~/ui/button";
import { ErrorScreen } from "~/ui/error-screen";
import { Pagination } from "~/ui/pagination";
import { Section } from "~/ui/section";
import type { Route } from "./+types/categories";

const FEATURED_CATEGORIES = 3;
const SHOWN_COLLECTIONS = 6;

export const handle: RouteHandle = { cache: "untilChange", query: ["parent", "page"] };

export async function loader({
  url,
  context,
}: Route.LoaderArgs): Promise<CategoryDirectory & { isFront: boolean; collections: CollectionCardData[] }> {
  const app = context.get(appContext);
  const address = url.searchParams.get("parent");
  const parent = address ? await findPublicCategory(app, address) : null;
  const directory = await readCategoryDirectory(app, parent?.id ?? null, requestedPage(url.searchParams));
  if (address && (!parent || directory.paging.total === 0)) throw redirect(href("/categories"));
  const isFront = !parent && directory.paging.page === 1;
  const collections = isFront ? (await listCollectionCards(app, 1, SHOWN_COLLECTIONS)).collections : [];
  return { ...directory, isFront, collections };
}

export default function Categories({ loaderData }: Route.ComponentProps): ReactNode {
  const { path, categories, paging, isFront, collections } = loaderData;
  const parent = path.at(-1);
  const name = t(parent ? "site:categories.children" : "categories");
  const trail = parent && [{ label: t("categories"), to: href("/categories") }, ...path];
  const hasMore = categories.length > FEATURED_CATEGORIES || categories.some(({ children }) => children);
  return (
    <Page name={name} trail={trail}>
      <PageMeta
        title={parent ? `${name} – ${parent.label}` : name}
        description={t("site:categories.description")}
        noindex={parent !== undefined}
        page={paging.page}
      />
      <PageTitle>{parent?.label ?? name}</PageTitle>
      {categories.length === 0 ? (
        <NoCategories />
      ) : (
        <section className="mt-5 lg:mt-8">
          <h2 className="eyebrow mb-4">
            {isFront ? t("site:categories.featured") : parent ? name : t("site:categories.all")}
          </h2>
          {isFront ? (
            <CategoryCards categories={categories.slice(0, FEATURED_CATEGORIES)} large />
          ) : (
            <CategoryRows categories={categories} />
          )}
        </section>
      )}
      {isFront && hasMore && (
        <Section title={t("site:categories.all")} more={{ label: t("site:list.all"), to: href("/products") }}>
          <CategoryRows categories={categories} />
        </Section>
      )}
      <Pagination paging={paging} />
      <CatalogueLink className={buttonClass("secondary", "mt-9")} />
      {collections.length > 0 && (
        <Section
          title={t("collections")}
          more={{ label: t("site:collections.all"), to: href("/collections") }}
        >
          <CollectionCards collections={collections} heading="h3" />
        </Section>
      )}
    </Page>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("errors.categories")} />;
}
