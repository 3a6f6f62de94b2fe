import { FolderX } from "lucide-react";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { CollectionPage } from "~/features/catalogue/collection-page/collection-page";
import {
  findCollectionPage,
  type CollectionPageData,
} from "~/features/catalogue/collection-page/queries.server";
import { Page } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import { requestedPage } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/collection";

export const handle: RouteHandle = { cache: "untilChange", query: ["page"] };

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<CollectionPageData | null>> {
  const collection = await findCollectionPage(
    context.get(appContext),
    params.slug,
    requestedPage(url.searchParams),
  );
  if (!collection) return data(null, 404);
  if (collection.slug !== params.slug)
    throw redirect(href("/collection/:slug", { slug: collection.slug }) + url.search, 301);
  return data(collection);
}

export default function Collection({ loaderData: collection }: Route.ComponentProps): ReactNode {
  if (!collection) {
    const title = t("site:collections.notFound");
    return (
      <Page name={title}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={FolderX} title={title}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page name={collection.name} trail={[{ label: t("collections"), to: href("/collections") }]}>
      <PageMeta
        title={`${collection.name} – ${t("collections")}`}
        description={collection.description || t("site:list.description")}
        image={collection.cover ?? collection.products[0]?.cover}
        page={collection.paging.page}
      />
      <CollectionPage collection={collection} />
    </Page>
  );
}
