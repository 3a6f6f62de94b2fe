import type { ReactNode } from "react";
import { canonicalPage } from "~/features/catalogue/listing/list-state";
import { listPublicProducts, type Listing } from "~/features/catalogue/listing/listing.server";
import { NoProducts, ProductList } from "~/features/catalogue/listing/product-list";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { ErrorScreen } from "~/ui/error-screen";
import type { Route } from "./+types/products";

export const handle: RouteHandle = { cache: "untilChange", hasFilters: true };

export function loader({ url, context }: Route.LoaderArgs): Promise<Listing> {
  return listPublicProducts(context.get(appContext), url.searchParams);
}

export default function Products({ loaderData: listing }: Route.ComponentProps): ReactNode {
  const { search } = listing.state;
  return (
    <Page name={t("products")}>
      <PageMeta
        title={search ? t("site:search.resultsFor", { search }) : t("products")}
        description={t("site:list.description")}
        noindex={search !== ""}
        page={canonicalPage(listing.state)}
      />
      <ProductList
        listing={listing}
        title={<PageTitle>{t("products")}</PageTitle>}
        empty={<NoProducts title={t("noProducts")} to={href("/contact")} label={t("site:nav.contact")} />}
      />
    </Page>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("errors.products")} />;
}
