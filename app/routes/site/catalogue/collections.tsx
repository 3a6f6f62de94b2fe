import type { ReactNode } from "react";
import { redirect } from "react-router";
import { CollectionCards } from "~/features/catalogue/collection-page/collection-cards";
import {
  listCollectionCards,
  type CollectionCardPage,
} from "~/features/catalogue/collection-page/queries.server";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { requestedPage } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/collections";

export const handle: RouteHandle = { cache: "untilChange", query: ["page"] };

export async function loader({ url, context }: Route.LoaderArgs): Promise<CollectionCardPage> {
  const page = await listCollectionCards(context.get(appContext), requestedPage(url.searchParams));
  if (page.paging.total === 0) throw redirect(href("/categories"));
  return page;
}

export default function Collections({
  loaderData: { collections, paging },
}: Route.ComponentProps): ReactNode {
  return (
    <Page name={t("collections")}>
      <PageMeta title={t("collections")} description={t("site:list.description")} page={paging.page} />
      <PageTitle>{t("collections")}</PageTitle>
      <div className="mt-5 lg:mt-8">
        <CollectionCards collections={collections} heading="h2" />
      </div>
      <Pagination paging={paging} />
    </Page>
  );
}
